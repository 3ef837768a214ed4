import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { button, choose, expect, PHONE, says, standings, TV, test } from './support/party.ts';

/** Runs in the page. It notes what is played and said, and shuts the speaker until a click. */
function eavesdrop() {
  const heard = { sources: 0, speaking: [], buzzes: 0 };
  globalThis.heard = heard;
  globalThis.waves = new Set();

  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...args) {
    heard.sources++;
    waves.add(this.type);
    start.apply(this, args);
  };

  // To a browser under test every script is a gesture, so the usual rule has to be put back.
  let clicked = false;
  addEventListener('click', () => (clicked = true), true);
  globalThis.AudioContext = class extends AudioContext {
    get state() {
      return clicked && this.resumed ? super.state : 'suspended';
    }
    async resume() {
      this.resumed = clicked;
      await super.resume();
      this.dispatchEvent(new Event('statechange'));
    }
  };

  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.assign(speechSynthesis, {
    getVoices: () => [{ lang: 'en-GB', localService: true, voiceURI: 'test' }],
    speak: ({ text }) => text && heard.speaking.push(text),
    cancel: () => heard.speaking.splice(0),
  });
  navigator.vibrate = () => heard.buzzes++;
}

/** Opens a table with no page, and returns its host's token. */
async function openTable(party, request) {
  const response = await request.post('api/rooms', { data: { game: 'duel' } });
  const { code, hostToken } = await response.json();
  Object.assign(party, { code, sound: true });
  return hostToken;
}

const heardOn = (page, what) => page.evaluate((key) => heard[key], what);

test('the big screen plays the sound, and the phones do while it is muted or untapped', async ({
  party,
  request,
}) => {
  const hostToken = await openTable(party, request);
  const tv = await party.device(TV);
  await tv.addInitScript(
    ([key, token]) => location.host && localStorage.setItem(key, token),
    [`standoff.host.${party.code}`, hostToken],
  );
  const ada = await party.device(PHONE, { hasTouch: true });
  const ben = await party.extra('Ben');
  const isAudible = () => ben.table.stageAudible;
  for (const page of [tv, ada]) await page.addInitScript(eavesdrop);
  await tv.goto(`${party.code}/narrator`);
  await says(tv, 'Tap or press a key for sound');
  await ben.catchUp();
  expect(isAudible()).toBe(false);

  await ada.goto(party.code);
  await ada.getByLabel('Your name').fill('Ada');
  await button(ada, 'Take a seat').click();
  await choose(tv, 'Pace', 'Untimed');
  await expect.poll(isAudible).toBe(true);
  await expect(tv.getByText('for sound')).toBeHidden();
  await expect.poll(() => heardOn(tv, 'sources')).toBeGreaterThan(0);

  await button(tv, 'Start Duel').click();
  await expect(button(ada, /^Charge/)).toBeVisible();
  // She played the lobby's tune until the big screen was tapped.
  for (const page of [tv, ada]) await page.evaluate(() => (heard.sources = 0));
  await button(ada, /^Charge/).click();
  await expect
    .poll(() => heardOn(tv, 'speaking'))
    .toEqual([expect.stringContaining('Waiting for Ben')]);
  expect(await heardOn(tv, 'sources')).toBeGreaterThan(0);
  expect(await ada.evaluate(() => heard)).toEqual({ sources: 0, speaking: [], buzzes: 0 });

  await button(tv, 'Menu').click();
  await button(tv, 'Quieter').click();
  await tv.getByLabel('Sound', { exact: true }).uncheck();
  await expect.poll(() => heardOn(ada, 'speaking')).toHaveLength(1);
  expect(await heardOn(ada, 'sources')).toBeGreaterThan(0);
  expect(await heardOn(tv, 'speaking')).toEqual([]);

  await ben.act({ type: 'lock', move: 'charge' });
  await tv.reload();
  await button(tv, 'Menu').click();
  await expect.poll(() => ben.choices).not.toEqual([]);
  await ben.act({ type: 'lock', move: 'blast' });
  await expect(ada.getByText('Round 2', { exact: true })).toBeVisible();
  await button(ada, /^Charge/).click();
  await expect.poll(() => heardOn(ada, 'buzzes')).toBe(1);
  expect(await heardOn(tv, 'sources')).toBe(0);
  await tv.getByLabel('Sound', { exact: true }).check();
  await expect(tv.getByRole('group', { name: 'Volume' })).toHaveText('3');
  await expect.poll(isAudible).toBe(true);
});

test('a screen without the controls quietens the phones only when told to', async ({
  party,
  request,
}) => {
  await openTable(party, request);
  const ben = await party.extra('Ben');
  const display = await party.device(TV);
  await display.goto(`${party.code}/narrator`);
  await button(display, 'Menu').click();
  const heardByAll = display.getByLabel('Everyone can hear this screen');
  await expect(heardByAll).not.toBeChecked();
  await ben.catchUp();
  expect(ben.table.stageAudible).toBe(false);
  await heardByAll.check();
  await expect.poll(() => ben.table.stageAudible).toBe(true);
});

/** In the lobby and in a Duel with no overcharge, only the music has a sawtooth wave. */
const hasPlayedMusic = (page) => page.evaluate(() => waves.has('sawtooth'));
const forgetWaves = (page) => page.evaluate(() => waves.clear());

test('the music has a switch of its own, which leaves the effects and the voice', async ({
  party,
  request,
}) => {
  const hostToken = await openTable(party, request);
  const host = await party.connect({ hostToken });
  const [ada, ben] = [await party.extra('Ada'), await party.extra('Ben')];
  await host.send({ type: 'setSetting', name: 'target', value: 1 });
  await host.send({ type: 'setTempo', pace: 'untimed' });
  const tv = await party.device(TV);
  await tv.addInitScript(eavesdrop);
  await tv.goto(`${party.code}/narrator`);
  async function switchMusic(isOn) {
    await button(tv, 'Menu').click();
    await tv.getByLabel('Music', { exact: true }).setChecked(isOn);
    await tv.keyboard.press('Escape');
    await forgetWaves(tv);
  }

  await switchMusic(true);
  await expect.poll(() => hasPlayedMusic(tv)).toBe(true);
  await switchMusic(false);
  await host.sendNow({ type: 'start' });
  await expect.poll(() => heardOn(tv, 'speaking')).toHaveLength(1);
  const before = await heardOn(tv, 'sources');
  await ada.act({ type: 'lock', move: 'charge' });
  await expect.poll(() => heardOn(tv, 'sources')).toBeGreaterThan(before);
  expect(await hasPlayedMusic(tv)).toBe(false);

  await switchMusic(true);
  await expect.poll(() => hasPlayedMusic(tv)).toBe(true);
  await switchMusic(false);
  await ben.act({ type: 'lock', move: 'charge' });
  await expect.poll(() => ada.choices.map(({ move }) => move)).toContain('blast');
  await ada.act({ type: 'lock', move: 'blast' });
  await ben.act({ type: 'lock', move: 'charge' });
  await expect(standings(tv).first()).toBeVisible();
  expect(await hasPlayedMusic(tv)).toBe(false);
});

test('a replay has the music too', async ({ party }) => {
  party.sound = true;
  const page = await party.device(TV);
  await page.addInitScript(eavesdrop);
  await page.goto('replay');
  await page
    .locator('input[type=file]')
    .setInputFiles('packages/rules/src/saved/fixtures/duel.json');
  await button(page, 'Deal checked').click();
  await expect(page.getByLabel('Music', { exact: true })).toBeChecked();
  await page.keyboard.press('Escape');
  await button(page, /^Play/).click();
  await expect.poll(() => hasPlayedMusic(page)).toBe(true);
});

async function openStudio(page) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('support/studio.ts', import.meta.url))],
    conditions: ['standoff-source'],
    bundle: true,
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
}

test('every effect and sting can be heard, does not clip, and ends', async ({ page }) => {
  await openStudio(page);
  const effects = await page.evaluate(() => measureEffects());
  for (const [name, { peak, tail }] of Object.entries(effects)) {
    expect.soft(peak, name).toBeGreaterThan(0.05);
    expect.soft(peak, name).toBeLessThan(1);
    expect.soft(tail, name).toBeLessThan(0.001);
  }
});

test('every tune builds with the tension, stays under a shot, and holds its breath', async ({
  page,
}) => {
  await openStudio(page);
  const { tunes, shot } = await page.evaluate(() => measureTunes());
  expect(Object.keys(tunes)).toHaveLength(6);
  for (const [name, { calm, tense }] of Object.entries(tunes)) {
    expect.soft(calm.rms, name).toBeGreaterThan(0.01);
    expect.soft(tense.rms, name).toBeGreaterThan(2 * calm.rms);
    expect.soft(tense.peak, name).toBeLessThan(shot.peak / 2);
    expect.soft(tense.partsHeard, name).toBeGreaterThan(calm.partsHeard + 2);
    expect.soft(tense.notesOfFirstPart, name).toBeGreaterThan(1.1 * calm.notesOfFirstPart);
    for (const { breath, resumed, rms } of [calm, tense]) {
      expect.soft(breath, name).toBeLessThan(0.001);
      expect.soft(resumed, name).toBeGreaterThan(rms / 2);
    }
  }
});
