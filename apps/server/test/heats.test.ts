// @module-tag long
import { games, randomStream, range, readSavedMatch, seedFrom, verifyMatch } from '@standoff/rules';
import { expect, test } from 'vitest';
import { bundled, childServer, serverArgs } from './child-server.ts';
import { Device, newSeatToken } from './device.ts';
import { createRoom } from './local-server.ts';
import { scratchDir } from './scratch.ts';

const bundle = bundled();
const GAMES = ['cowboys', 'diplomats', 'heist'];
const MOST_STEPS = 5_000;

/** Makes one of the moves that the phone's own heat offers. */
async function tap(phone, random) {
  const { game, match } = phone.table;
  const [{ heat, view, turn }] = phone.heats;
  const seat = match.seats.findIndex(({ player }) => player === phone.identity.player);
  const own = match.view.heats[heat].seats.indexOf(seat);
  const secrets = phone.secrets.view;
  const choices = secrets?.heat === heat ? games[game].choices(view, secrets.mine, own) : [];
  if (choices.length > 0)
    await phone.send({ type: 'act', turn: turn.turn, action: random.pick(choices) });
}

test('a party of 25 is played to its awards, through a kill -9 during the heats, and its replays verify', async () => {
  // The host hurries it along far faster than a person could.
  const args = serverArgs(bundle, scratchDir(), ['--limit', 'messagesPerSecond=10000']);
  let server = await childServer(args);
  const { code, hostToken } = await createRoom(server.url, { large: true, preset: 'party' });
  const join = (credentials) => Device.join(server.url, code, credentials);
  let host = await join({ hostToken });
  let phones = [];
  for (const number of range(1, 25)) {
    phones.push(await join({ seatToken: newSeatToken() }));
    await phones.at(-1).must({ type: 'sit', name: `Guest ${number}` });
  }
  await host.must({ type: 'startParty', minutes: 15 });

  const random = randomStream(seedFrom('a party of 25'));
  const syncAll = () => Promise.all([host, ...phones].map((device) => device.sync()));
  const seen = () => phones.map(({ heats, secrets }) => [heats, secrets.view]);

  async function killAndReturn() {
    await host.must({ type: 'pause' });
    await syncAll();
    const before = seen();
    expect(host.table.match.view).toMatchObject({ round: 0, phase: { name: 'play' } });
    await server.kill('SIGKILL');
    server = await childServer(args);
    host = await join({ hostToken });
    phones = await Promise.all(phones.map(({ credentials }) => join(credentials)));
    await syncAll();
    expect(seen()).toEqual(before);
    await host.must({ type: 'resume' });
  }

  for (let step = 0; step < MOST_STEPS && !host.table.evening.closed; step++) {
    await syncAll();
    const { match, turn, evening } = host.table;
    if (evening.closed) break;
    if (!match) {
      const game = GAMES[evening.matches.length % GAMES.length];
      await phones[0].must({ type: 'vote', game });
      await host.send({ type: 'start', turn });
    } else if (match.winners) await host.send({ type: 'endMatch', turn });
    else if (step === 4) await killAndReturn();
    else {
      await Promise.all(phones.map((phone) => tap(phone, random)));
      await host.sync();
      await host.send({ type: 'next', turn: host.table.turn });
    }
  }

  await host.sync();
  expect(host.party.stage).toBe('awards');
  const { matches, tally } = host.table.evening;
  expect(matches.map(({ game }) => game)).toEqual(GAMES);
  expect(tally.map(({ played }) => played)).toEqual(Array(25).fill(GAMES.length));
  for (const { replay } of matches) {
    const saved = readSavedMatch(await (await fetch(`${server.url}/api/replays/${replay}`)).text());
    expect(verifyMatch(saved)).toEqual({ ok: true });
    expect(saved.header.heats).toEqual({ players: 25, preset: 'party' });
    expect(new Set(saved.log.map(({ actor }) => actor)).size).toBeGreaterThan(20);
  }
});
