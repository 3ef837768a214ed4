import { describe, expect, it } from 'vitest';
import { nextDeadline, presetSettings, range, seedFrom } from '../../engine/index.ts';
import { dealTemperaments } from '../../engine/temperament.ts';
import { BotMatch } from '../../testing/bot-match.ts';
import { act, begin, refusalOf, skipTo, timeout, wait } from '../../testing/play.ts';
import { jiangjuBot } from './bot/index.ts';
import { jiangju } from './index.ts';

const haunt = (target) => ({ type: 'haunt', target });
const full = {
  identities: ['official', 'syndicate', 'official', 'syndicate', 'official'],
  roles: ['boss', 'veteran', 'mole', 'rookie', 'driver'],
};
const fast = {
  identities: ['official', 'official', 'official'],
  roles: ['boss', 'mole', 'rookie'],
};

function draw(match, targets) {
  return targets.reduce(
    (before, target, seat) => act(before, seat, { type: 'aim', target }),
    skipTo(match, 'draw'),
  );
}

/** The phase that follows the bang. Unless told otherwise, seats 1 and 4 die. */
function afterBang(settings, deal = full, targets = [1, 4, 4, 4, 1]) {
  const match = begin(jiangju, { seats: targets.length, settings, deals: [deal, deal, deal] });
  return timeout(skipTo(draw(match, targets), 'bang'));
}

const totals = (match) => skipTo(match, 'doves').state.phase.award.totals;

describe('a ghost', () => {
  const haunting = afterBang({ ghosts: true });

  it('chooses before the Roles are shown', () => {
    const { phase, players } = jiangju.publicView(haunting.state);
    expect(phase.name).toBe('haunting');
    expect(players.map(({ role }) => role)).toEqual(Array(5).fill(null));
  });

  it('costs a survivor’s team one point, and a second ghost adds nothing', () => {
    const { official, syndicate } = totals(haunting);
    const once = act(haunting, 1, haunt(0));
    expect(totals(once)).toEqual({ official: official - 1, syndicate });
    expect(totals(act(once, 4, haunt(0)))).toEqual(totals(once));
    expect(totals(act(once, 1, haunt(2)))).toEqual({ official, syndicate: syndicate - 1 });
  });

  it('is dead, and haunts only the living, straight after the bang', () => {
    expect([
      refusalOf(haunting, 0, haunt(2)),
      refusalOf(haunting, 1, haunt(4)),
      refusalOf(timeout(haunting), 1, haunt(0)),
    ]).toEqual(['notGhost', 'notLiving', 'notNow']);
  });

  it('has 8 s, or until 1.5 s after all have chosen, however often it changes its mind', () => {
    const first = act(haunting, 1, haunt(0));
    expect(nextDeadline(first).at - haunting.now).toBe(8_000);
    const changed = act(wait(act(first, 4, haunt(2)), 1_000), 4, haunt(3));
    expect(nextDeadline(changed).at - haunting.now).toBe(1_500);
  });

  it('does not rise without the setting, in Fast, or when nobody is left to haunt', () => {
    const matches = [
      afterBang({}),
      afterBang({ ghosts: true }, fast, [1, 0, 0]),
      afterBang({ ghosts: true }, full, [1, 2, 3, 4, 0]),
    ];
    expect(matches.map(({ state }) => state.phase.name)).toEqual(['roles', 'roles', 'roles']);
  });
});

it('quick scoring goes from the Roles straight to the same ledger and card', () => {
  const quick = timeout(afterBang({ quickScoring: true }));
  expect(quick.state.phase).toEqual(skipTo(afterBang({}), 'doves').state.phase);
});

describe('a team’s win', () => {
  const isTeamWin = (match) => jiangju.isTeamWin(skipTo(match, 'over').state);

  it('is the Loyalists’ in Fast, and never the Mole’s', () => {
    expect(isTeamWin(afterBang({}, fast, [1, 0, 0]))).toBe(true);
    expect(isTeamWin(afterBang({}, fast, [2, 0, 0]))).toBe(false);
  });

  it('is shared by those who took the same cards', () => {
    const { state } = skipTo(afterBang({}), 'over');
    expect([jiangju.outcome(state).winners, jiangju.isTeamWin(state)]).toEqual([[1, 2, 3], true]);
  });

  it('is the whole table’s when every gun is lowered', () => {
    const standoff = skipTo(begin(jiangju, { seats: 3 }), 'standoff');
    expect(
      isTeamWin([0, 1, 2].reduce((match, seat) => act(match, seat, { type: 'lower' }), standoff)),
    ).toBe(true);
  });
});

it('bots at a party show their temperaments in nerve and in talk, and all haunt', {
  tags: ['long'],
}, () => {
  const settings = presetSettings(jiangju, 'party', 6);
  const log = range(1, 12).flatMap((seed) => {
    const table = new BotMatch(jiangjuBot, Array(6).fill('normal'), {
      settings,
      seed: seedFrom(`${seed}`),
    });
    table.botsTalk = true;
    table.runTo('over');
    const kinds = dealTemperaments(table.match.header);
    return table.log.map(
      ({ actor, seat, action, words }) => `${kinds[actor ?? seat]} ${action?.type ?? words?.line}`,
    );
  });
  const count = (what) => log.filter((each) => each === what).length;
  expect(count('hothead cock')).toBeGreaterThan(2 * count('schemer cock'));
  expect(count('coward cock')).toBe(0);
  expect(count('coward lower')).toBeGreaterThan(2 * count('hothead lower'));
  expect(count('hothead moleTo')).toBeGreaterThan(2 * count('schemer moleTo'));
  expect(count('coward moleTo')).toBe(0);
  for (const what of [
    'coward gunsDown',
    'schemer trustTo',
    'hothead haunt',
    'coward haunt',
    'schemer haunt',
  ]) {
    expect(count(what), what).toBeGreaterThan(2);
  }
});
