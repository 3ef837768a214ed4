import { fixDeals } from '../support/own-server.ts';
import { expect, test } from '../support/party.ts';
import { Device } from './device.ts';
import { stories } from './stories.ts';
import { Sweep } from './sweep.ts';
import { Table } from './table.ts';

/** The sweep finds the controls by itself. These only prove that it came to where the dangers are. */
const landmarks = {
  duel: ['choose: Charge', 'Your move', 'curtain: Ask the coach', 'Rematch', 'Blast'],
  heist: ['Rob it', 'Play this card', 'Sure? Flee', 'talk: Accept $#', 'Who wins', 'Warn'],
  cowboys: ['Look at your hand', 'again', 'pick: Pick @', 'draw!'],
  diplomats: ['Grab a gun', 'Counter', 'Fire', 'Shoot @', 'Put it back >', 'Sure? Turn all cards'],
  jiangju: ['Gun #', 'Sure? Lower', 'Cock', 'Keep aim', 'Stare down', 'Sure? Vest', 'lastGun: '],
  table: [
    'Start The Heist',
    'Remove: @ > Sure?',
    'Make host: @ > Sure?',
    'Tap again to leave',
    'End this match >',
    'Let in',
    'Play on',
    'Skip',
    'Wipe the tally?',
  ],
};

const MOST_TELLINGS = 5;

test.slow(true, 'A sweep stages its scene again after each of some hundred controls.');

async function devicesFor(party) {
  await fixDeals(party, { inEveryMatch: true });
  return { phone: await Device.open(party, 'phone'), tv: await Device.open(party, 'tv') };
}

function judge({ faults, tapped }, wanted) {
  if (process.env.TAPS_DEBUG) console.log([...tapped].join('\n'));
  expect(faults).toEqual([]);
  expect(wanted.filter((words) => ![...tapped].some((name) => name.includes(words)))).toEqual([]);
}

/** Plays a story from a new deal, and yields the name of each moment: its phase, and my moves. */
async function* moments(table, story, me) {
  await table.start();
  for await (const detail of story.tell(table, me)) {
    await table.catchUp();
    const moves = new Set(table.players[me].choices.map(({ type, move }) => move ?? type));
    yield [detail ?? table.phase, ...moves].join(' ');
  }
}

/** Leaves a device showing a moment, for however long it is wanted, while the match goes on. */
async function stage(device, table, tell, wanted) {
  // On a busy machine a beat can pass before it is paused.
  for (let tellings = 0; tellings < MOST_TELLINGS; tellings++) {
    await table.end();
    await device.catchUp();
    for await (const moment of tell()) {
      if (moment !== wanted) continue;
      const { turn } = table.host.table;
      const isPaused =
        table.phase !== 'curtain' && (await table.host.attempt({ type: 'pause' })).ok;
      if (table.host.table.turn !== turn) break;
      await device.catchUp();
      await device.until('.match-arena');
      if (!isPaused) return;
      await table.host.send({ type: 'resume' });
      return device.catchUp('.pause-notice');
    }
  }
  throw new Error(`the match never stood at ${wanted}`);
}

for (const [game, told] of Object.entries(stories)) {
  test(`a double tap does one thing at most, in every phase of ${game}`, async ({ party }) => {
    const { phone, tv } = await devicesFor(party);
    const sweep = new Sweep();
    for (const story of told) {
      const table = await Table.open(party, story);
      await table.start();
      const me = story.me?.(table) ?? 0;
      await table.end();
      const tell = () => moments(table, story, me);
      const seen = new Set();
      for await (const moment of tell()) seen.add(moment);
      await table.end();

      await table.seat(phone, table.players[me]);
      const isNarrated = story === told[0];
      if (isNarrated) await table.show(tv);
      for (const moment of seen) {
        const [phase] = moment.split(' ');
        const on = (device) => ({ device, stage: () => stage(device, table, tell, moment) });
        await sweep.cover({ ...on(phone), name: phase, within: '.match-arena' });
        const within = '.match-arena, .bar > :not(.icon-button)';
        if (isNarrated) await sweep.cover({ ...on(tv), name: 'narrator', within });
      }
    }
    judge(sweep, landmarks[game]);
  });
}

test('a double tap does one thing at most, in the lobby and the menus', async ({ party }) => {
  const { phone, tv } = await devicesFor(party);
  const sweep = new Sweep();

  /** `arrange` brings a new table, at which the device is the host, to the scene. */
  function cover(name, device, within, arrange) {
    async function stage() {
      for (const extra of party.extras.splice(0)) extra.leave();
      const table = await Table.open(party, { game: 'heist', seats: 3 });
      if (device === tv) await table.show(tv);
      else await table.seat(phone, table.players[0], { isHost: true });
      await arrange?.(table);
      await table.catchUp();
      await device.catchUp();
      await device.until(table.host.table.match ? '.match-arena' : within);
      await device.until(within);
    }
    return sweep.cover({ name, device, within, stage, isLasting: true });
  }

  await cover('lobby', tv, 'main');
  await cover('lobby', phone, 'main');
  await cover('match', phone, '.phone-header, .bar', (table) => table.start());
  await cover('pause', phone, '.pause-notice', async (table) => {
    await table.start();
    await table.host.send({ type: 'pause' });
  });
  await cover('lesson', phone, '.phone-lesson', async (table) => {
    await phone.page.evaluate(() => localStorage.removeItem('standoff.guidance'));
    await table.start({ teach: true });
  });
  await cover('knock', phone, '.request', async ({ host }) => {
    await host.send({ type: 'setApproval', required: true });
    for (const name of ['Di', 'Ed']) await (await party.connect()).attempt({ type: 'sit', name });
  });
  await cover('awards', tv, '.awards ~ .bar', async (table) => {
    await table.start();
    for await (const _ of table.playOn());
    await table.end();
    await table.host.send({ type: 'closeEvening', closed: true });
  });
  judge(sweep, landmarks.table);
});
