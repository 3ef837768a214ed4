import {
  allSeats,
  at,
  type Entry,
  entryFrom,
  InputError,
  isGameId,
  type Progress,
} from '@standoff/rules';
import {
  type Bot,
  type BotDriver,
  bots,
  type Lineup,
  nextBotEntry,
  nextBotRemark,
  observe,
  startBotDriver,
} from '@standoff/rules/bots';
import type { Limits } from '../../limits.ts';
import type { TableRecord } from '../record.ts';
import { type LiveMatch, playerIn } from '../state.ts';

export type BotsStep = Pick<LiveMatch, 'bots' | 'botMove'> & { readonly botFault?: unknown };

export const NO_BOTS: BotsStep = { bots: null, botMove: null };

const SILENT: Bot['talker'] = {
  chattiness: 0,
  occasion: () => 'silence',
  isTrue: () => null,
  speak: () => null,
};

export function botOf(game: string): Bot {
  if (!isGameId(game)) throw new InputError('game: not one that this server has');
  return bots[game];
}

/** The level of the bot in each seat of the match, or null. */
export function lineupOf(record: TableRecord): Lineup {
  return (record.match?.seats ?? []).map(
    ({ bot }, seat) => bot ?? playerIn(record, seat)?.bot ?? null,
  );
}

export function startBots(lineup: Lineup, started: Progress): BotsStep {
  if (lineup.every((level) => level === null)) return NO_BOTS;
  const { game } = started.match;
  return think({ ...botOf(game.id), game }, started, (bot) => startBotDriver(bot, lineup, started));
}

export function showBots(driver: BotDriver, entry: Entry | null, progress: Progress): BotsStep {
  return think(driver.bot, progress, (bot) => observe({ ...driver, bot }, entry, progress));
}

/**
 * A fault in a bot must not refuse a person's move. The bots then play on without talking, and if
 * they cannot do that either, the deadlines play their seats.
 */
function think(bot: Bot, { match }: Progress, plan: (bot: Bot) => BotDriver): BotsStep {
  let botFault: unknown;
  for (const each of [bot, { ...bot, talker: SILENT }]) {
    try {
      const driver = plan(each);
      return { bots: driver, botMove: nextBotEntry(driver, match), botFault };
    } catch (error) {
      botFault = error;
    }
  }
  return { ...NO_BOTS, botFault };
}

/** Talk and predictions may fill half of a log, so they never crowd out the moves. */
export function hasRoomForTalk({ log }: LiveMatch, limits: Limits): boolean {
  return log.length < limits.logEntries / 2;
}

/** What a bot will say next. Bots can be muted like anyone else, and one that only makes up a heat is silent. */
export function botRemarkOf(record: TableRecord, live: LiveMatch, limits: Limits): Entry | null {
  if (record.talk === 'off' || !hasRoomForTalk(live, limits)) return null;
  const tables = live.heats?.all ?? [{ ...live, seats: allSeats(live.lineup.length) }];
  const remarks = tables.flatMap(({ bots: driver, match, seats }) => {
    if (!driver) return [];
    const minds = driver.minds.filter(
      ({ seat }) => playerIn(record, at(seats, seat))?.muted === false,
    );
    const remark = nextBotRemark({ ...driver, minds }, match);
    return remark ? entryFrom(seats, remark) : [];
  });
  return remarks.toSorted((a, b) => a.at - b.at)[0] ?? null;
}
