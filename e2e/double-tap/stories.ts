// Matches that take one player, `me`, through every phase of a game. Each yields at every step,
// with a name for the moment if it looks like another and is not.
import { cards } from '../../packages/rules/src/games/cowboys/cards/deck.ts';

const any =
  (...types) =>
  ({ type }) =>
    types.includes(type);

const holderOf = (power) => (table) => table.view.players.findIndex((one) => one.power === power);

const picks = (card) => cards[card].picks !== undefined;

/** Stops a story once it has shown this phase. */
async function* upTo(phase, table, story) {
  for await (const _ of story) {
    yield;
    if (table.phase === phase) return;
  }
}

async function* toTheTable(table) {
  yield* upTo('table', table, table.playOn());
}

const duel = {
  game: 'duel',
  seats: 2,
  settings: { overcharge: 'optional', target: 1 },
  tell: (table, me) =>
    table.playOn(
      ({ move }, seat) => seat === me && move === 'blast',
      ({ move }) => move === 'charge',
    ),
};

const heist = {
  game: 'heist',
  seats: 3,
  settings: { rounds: 1, haul: 'mastermind', cards: 'hand-early', showdown: true },
  me: ({ view }) => view.phase.mastermind,
  tell(table, me) {
    const victim = (me + 1) % 3;
    const isShowdown = () => table.view.miniRound > 0;
    const isIdle = (seat) => seat !== victim && table.view.robbers[seat].aim === null;
    return table.playOn(
      ({ notes }) => notes === 12,
      any('play'),
      ({ type, target }, seat) => type === 'aim' && target === victim && isIdle(seat),
      any('accept'),
      ({ type }, seat) => type === 'propose' && seat !== me && isShowdown(),
    );
  },
};

const flight = {
  game: 'heist',
  seats: 3,
  async *tell(table, me) {
    await table.players[me].act({ type: 'flee' });
    yield;
  },
};

const cowboys = {
  game: 'cowboys',
  seats: 3,
  me: ({ view }) => view.sheriff,
  tell(table, me) {
    const isIdle = (seat) => !table.view.cowboys[seat].hasAimed;
    return table.playOn(
      ({ type, target }, seat) => type === 'aim' && isIdle(seat) && target !== me,
      ({ type }, seat) => type === 'aim' && isIdle(seat),
      ({ type, card }, seat) => type === 'ready' && picks(card) === (seat === me),
      any('count', 'ready', 'pick'),
    );
  },
};

const conference = { game: 'diplomats', seats: 4, settings: { rounds: 1 } };
const isReady = (me) => (view) => view.guns.some((gun) => gun?.holder === me && gun.ready);

const grab = {
  ...conference,
  async *tell(table, me) {
    yield* toTheTable(table);
    yield await table.players[me].act({ type: 'grab' });
    yield await table.until(isReady(me));
  },
};

const counter = {
  ...conference,
  async *tell(table, me) {
    yield* toTheTable(table);
    yield await table.players[me + 1].act({ type: 'grab' });
    await table.players[me].act({ type: 'counter', target: me + 1 });
    yield await table.until(isReady(me));
  },
};

const showing = {
  ...conference,
  async *tell(table, me) {
    yield* toTheTable(table);
    yield await table.players[me].act({ type: 'offer', on: true });
    await table.players[me].act({ type: 'offer', on: false });
    for (const player of table.players.slice(me + 1)) await player.act({ type: 'offer', on: true });
    yield 'lastOffer';
    await table.players[me].act({ type: 'offer', on: true });
    yield* table.playOn();
  },
};

const story = {
  game: 'jiangju',
  seats: 7,
  settings: { mode: 'story', powers: true, thunderclap: true },
  me: holderOf('twoGuns'),
  tell(table, me) {
    const isQuiet = () => table.view.players.every(({ guns }) => !guns[0].cocked);
    const rival = (me + 1) % 7;
    return table.playOn(({ type }, seat) => type === 'cock' && seat === rival && isQuiet());
  },
};

const powers = ['stare', 'dossier', 'vest'].map((power) => ({
  game: 'jiangju',
  seats: 7,
  settings: { mode: 'full', powers: true },
  me: holderOf(power),
  tell: (table) => upTo('standoff', table, table.playOn()),
}));

const lastGun = {
  game: 'jiangju',
  seats: 3,
  tell: (table, me) =>
    table.playOn(
      ({ type }, seat) => type === 'lower' && seat !== me,
      ({ type }) => type === 'lower' && table.phase === 'lastGun',
    ),
};

export const stories = {
  duel: [duel],
  heist: [heist, flight],
  cowboys: [cowboys],
  diplomats: [showing, grab, counter],
  jiangju: [story, ...powers, lastGun],
};
