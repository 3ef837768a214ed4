import { inspect } from './support/inspect.ts';
import {
  button,
  choose,
  confirm,
  expect,
  giveName,
  PHONE,
  peek,
  says,
  seatOf,
  test,
} from './support/party.ts';

/** Ada on a phone and two extras, in a talk that lasts until the host ends it. */
async function talking(party, names = ['Ben', 'Cy']) {
  const tv = await party.host();
  const ada = await party.join('Ada');
  const extras = [];
  for (const name of names) extras.push(await party.extra(name));
  await choose(tv, 'Game', 'The Heist');
  await choose(tv, 'Narrator', 'The host');
  await choose(tv, 'Pace', 'Untimed');
  await button(tv, 'Start The Heist').click();
  await says(ada, 'Tap someone to aim');
  return { tv, ada, extras };
}

test('a phone whose socket died in its sleep is current within a second of waking', async ({
  party,
}) => {
  const { ada, extras } = await talking(party);
  await ada.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(...args) {
        super(...args);
        window.lastSocket = this;
      }
    };
  });
  await ada.clock.install();
  await ada.reload();
  await says(ada, 'Tap someone to aim');
  await ada.clock.pauseAt((await ada.evaluate(() => Date.now())) + 2_000);

  // It still looks open, but nothing passes either way.
  await ada.evaluate(() => Object.assign(window.lastSocket, { onmessage: null, send() {} }));
  await extras[0].act({ type: 'aim', target: 0 });
  await expect(ada.getByText('Nobody is aiming at you')).toBeVisible();
  // The network keeps real time, so the way back is held until the notice has been seen.
  let letRejoin = null;
  const seen = new Promise((resolve) => (letRejoin = resolve));
  await ada.route('**/matchmake/**', (route) => seen.then(() => route.continue()));
  await ada.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await ada.clock.runFor(700);
  await expect(ada.getByRole('alert')).toContainText('Connection lost');
  letRejoin();
  await ada.clock.runFor(300);
  await expect(ada.getByText('Ben is aiming at you')).toBeVisible();
});

test('a seat open in two tabs is one seat, and is away only when both are closed', async ({
  party,
}) => {
  const { tv, ada } = await talking(party);
  const card = await peek(ada, 'Your card');
  const second = await ada.context().newPage();
  await second.goto(party.code);
  expect(await peek(second, 'Your card')).toBe(card);

  await ada.close();
  await button(second, 'Aim at Ben').click();
  await expect(seatOf(tv, 'Ada')).toContainText('Aiming at Ben');
  await expect(seatOf(tv, 'Ada')).not.toContainText('Away');
  await second.close();
  await expect(seatOf(tv, 'Ada')).toContainText('Away');
});

test('a connected player’s seat moves to another phone once they agree, and everyone is told', async ({
  party,
}) => {
  const { tv, ada } = await talking(party);
  const card = await peek(ada, 'Your card');
  const spare = await party.device(PHONE);
  await spare.goto(party.code);
  await giveName(spare, 'ada');
  await button(spare, 'That’s me').click();
  await expect(spare.getByRole('heading', { name: 'Asking for your seat' })).toBeVisible();
  await expect(button(spare, 'Use another name')).toBeVisible();
  await button(tv, 'Move the seat').click();
  await expect(button(tv, 'Move the seat')).toBeHidden();
  await expect(button(spare, 'Use another name')).toBeVisible();
  const told = expect(tv.getByRole('alert')).toContainText(/Ada.?’s seat has moved/);
  await confirm(ada, 'It’s mine: move', 'Sure?');
  await told;

  expect(await peek(spare, 'Your card')).toBe(card);
  await expect(ada.getByText('Your seat has moved to another device.')).toBeVisible();
});

test('a latecomer watches, and can be given the seat of someone who has left', async ({
  party,
}) => {
  const { tv, ada } = await talking(party);
  const card = await peek(ada, 'Your card');
  const di = await party.join('Di');
  await expect(di.getByText('You are watching.')).toBeVisible();
  await button(ada, 'Menu').click();
  await confirm(ada, 'Leave the table', 'Tap again to leave');
  await expect(seatOf(tv, 'Ada')).toContainText('Left');

  await button(tv, 'Menu').click();
  await button(tv, 'Give Ada’s seat to Di').click();
  expect(await peek(di, 'Your card')).toBe(card);
});

test('the automatic narrator stands in for a host who has gone, until they are back', async ({
  party,
}) => {
  const { tv, ada } = await talking(party);
  const notice = ada.getByText('the automatic narrator has stepped in');
  await tv.goto('about:blank');
  await expect(notice).toBeVisible();
  await tv.goBack();
  await expect(notice).toBeHidden();
  await button(tv, 'Bang!').click();
  await button(tv, 'First number').click();
  await says(ada, 'but no gun drawn');
});

test('the host removes a player and locks the table; the controls pass on, and are taken up', async ({
  party,
}) => {
  const tv = await party.host();
  const [ada, ben, cy] = await party.joinAll('Ada', 'Ben', 'Cy');
  await button(tv, 'Menu').click();
  await confirm(tv, 'Remove: Cy', 'Sure?');
  await expect(cy.getByRole('alert')).toHaveText('The host removed you from this table.');
  await tv.getByLabel('Lock the table').click();
  await expect(tv.getByLabel('Lock the table')).toBeChecked();
  await giveName(cy, 'Cy');
  await expect(cy.getByRole('alert')).toHaveText('The host has locked this table.');

  await confirm(tv, 'Make host: Ada', 'Sure?');
  await expect(button(ada, 'Start Duel')).toBeVisible();
  await expect(button(tv, 'Start Duel')).toBeHidden();

  await button(ada, 'Menu').click();
  await confirm(ada, 'Leave the table', 'Tap again to leave');
  await button(ben, 'Take the controls').click();
  await expect(button(ben, 'Add 1 bot')).toBeVisible();
});

test('a countdown is right on a phone whose clock is hours out', async ({ party }) => {
  const tv = await party.host();
  const ada = await party.join('Ada');
  await party.extra('Ben');
  await ada.clock.install({ time: Date.now() + 5 * 3_600_000 });
  await ada.reload();
  await choose(tv, 'Pace', 'Relaxed');
  await button(tv, 'Start Duel').click();
  const seconds = async (page) => Number(await page.getByRole('timer').textContent());
  await expect
    .poll(async () => {
      const [onPhone, onTv] = await Promise.all([seconds(ada), seconds(tv)]);
      return onPhone > 0 && onPhone <= 30 && onPhone === onTv;
    })
    .toBe(true);
});

test('a bounce on Space makes one call', async ({ party }) => {
  const { tv, ada } = await talking(party);
  await button(tv, 'Bang!').click();
  await button(tv, 'First number').click();
  await says(tv, 'has the 1');
  await button(tv, 'Next number').click({ trial: true });
  await tv.clock.install();
  await tv.clock.pauseAt((await tv.evaluate(() => Date.now())) + 2_000);
  await tv.keyboard.press('Space');
  await says(tv, 'has the 2');
  await tv.keyboard.press('Space');
  // Commands keep their order, so once this shows, a second call would have shown too.
  await button(tv, 'Pause').click();
  await expect(ada.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await says(ada, 'has the 2');
});

test('names stay text, and right-to-left ones are fenced off from the sentence', async ({
  party,
}) => {
  const [salma, omar, markup] = ['سلمى', 'عمر', '<img src=x>'];
  const { tv, ada, extras } = await talking(party, [salma, omar, markup]);
  await expect(tv.getByText(markup, { exact: true })).toBeVisible();
  await extras[0].act({ type: 'aim', target: 0 });
  await extras[1].act({ type: 'aim', target: 0 });
  const line = ada.getByText('are aiming at you');
  await expect(line).toHaveText(`\u2068${salma}\u2069 and \u2068${omar}\u2069 are aiming at you`);
});

test('a poor connection is shown to its owner', async ({ party }) => {
  await party.host();
  const phone = await party.device(PHONE);
  await phone.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      const copy = Uint8Array.from(frame);
      setTimeout(() => send.call(this, copy), 350);
    };
  });
  await phone.goto(party.code);
  await giveName(phone, 'Ada');
  await expect(phone.getByRole('img', { name: /^Your connection is slow/ })).toBeVisible();
  await inspect(phone, 'phone', 'poor-connection');
});

test('a way up that becomes slow in the middle of a match is noticed at the next tap', async ({
  party,
}) => {
  const { ada } = await talking(party);
  await ada.addInitScript(() => {
    const { send } = WebSocket.prototype;
    Object.assign(window, { pings: 0, lagMs: 0 });
    WebSocket.prototype.send = function (frame) {
      const copy = Uint8Array.from(frame);
      if (new TextDecoder().decode(copy).endsWith('ping')) window.pings++;
      setTimeout(() => send.call(this, copy), window.lagMs);
    };
  });
  await ada.reload();
  await ada.waitForFunction(() => window.pings >= 4);
  await ada.evaluate(() => Object.assign(window, { lagMs: 350 }).lagMs);
  await button(ada, 'Aim at Ben').click();
  await expect(ada.getByRole('img', { name: /^Your connection is slow/ })).toBeVisible();
});
