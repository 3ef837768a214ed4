import {
  allSeats,
  at,
  type Game,
  type GameId,
  gameIds,
  InputError,
  type Preset,
  presetSettings,
  presets,
  type Settings,
} from '@standoff/rules';
import { bots, simulate, type Tally } from '@standoff/rules/bots';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { columns, percent, progressBar } from './format.ts';
import { describeSettings, readSettings, setOption } from './game-settings.ts';
import { print } from './output.ts';

const moreHelp = `
Wins are by seat, and a shared win counts for each of its winners. A match is undecided if it has
no single winner or team. The longest wait is the median, over matches, of the longest time for
which any seat has no move open.

Games and their levels:
${gameIds.map((id) => `  ${id.padEnd(11)}${bots[id].levels.join(', ')}`).join('\n')}`;

interface Options {
  readonly seats?: number;
  readonly matches: number;
  readonly seed: string;
  readonly bots: string;
  readonly preset: Preset;
  readonly set?: string[];
  readonly json?: boolean;
}

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .summary('play bots against each other, and count the wins')
    .description('Plays matches between bots, at normal pace with the automatic narrator.')
    .addArgument(new Argument('<GAME>', 'the game to play').choices(gameIds))
    .option('--seats <N>', 'by default one for each level given, or else the fewest', parseCount)
    .option('--matches <M>', 'how many to play', parseCount, 1_000)
    .option('--seed <S>', 'any text; the same seed gives the same result', '1')
    .option('--bots <L,L,...>', 'one level a seat, or one for all seats', 'normal')
    .addOption(
      new Option('--preset <NAME>', 'the settings that --set starts from')
        .choices(presets)
        .default('book'),
    )
    .addOption(setOption())
    .option('--json', 'print { matches, wins, nobody, undecided, longestWaitMs, medianMs }')
    .addHelpText('after', moreHelp)
    .action(playMatches);
}

function playMatches(id: GameId, options: Options): void {
  const { matches, seed } = options;
  const bot = bots[id];
  const given = options.bots.split(',').map((level) => level.trim());
  const seats = options.seats ?? (given.length > 1 ? given.length : undefined);
  const preset = presetSettings(bot.game, options.preset, seats ?? 0);
  const settings = readSettings(bot.game, options.set, preset);
  const levels = levelsBySeat(bot.game, settings, given, seats);
  const tally = simulate(bot, { levels, settings, matches, seed }, progressBar(matches));
  if (options.json) {
    const { wins, nobody, undecided, longestWaitMs, medianMs } = tally;
    print(JSON.stringify({ matches, wins, nobody, undecided, longestWaitMs, medianMs }));
  } else {
    const title = `${id} ${describeSettings(bot.game, settings)}`.trimEnd();
    print(`${title}\n\n${describeTally(tally, levels)}`);
  }
}

function parseCount(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 to 999999999.');
}

function levelsBySeat(game: Game, settings: Settings, levels: string[], wanted?: number): string[] {
  const { min, max } = game.seats(settings);
  const seats = wanted ?? min;
  if (seats < min || seats > max) {
    throw new InputError(
      `${game.id} needs ${min === max ? min : `${min} to ${max}`} seats, not ${seats}`,
    );
  }
  if (levels.length === 1) return allSeats(seats).map(() => at(levels, 0));
  if (levels.length === seats) return levels;
  throw new InputError(
    `--bots takes one level, or one for each of ${seats} seats, not ${levels.length}`,
  );
}

function describeTally(
  { matches, wins, nobody, undecided, totalMs, longestWaitMs }: Tally,
  levels: readonly string[],
): string {
  const figures = (count: number): string[] => {
    const rate = count / matches;
    const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / matches);
    return [String(count), percent(rate), `±${percent(margin)}`];
  };
  const table = columns([
    ['seat', 'bot', 'wins', 'rate', '95% margin'],
    ...wins.map((count, seat) => [String(seat), at(levels, seat), ...figures(count)]),
    ['nobody', '', ...figures(nobody)],
  ]);
  const length = `Mean length: ${duration(totalMs / matches)} at normal pace.`;
  const waiting = `Undecided: ${undecided}. Longest wait: ${duration(longestWaitMs)}.`;
  return `${table}\n\nMatches: ${matches}. ${length}\n${waiting}`;
}

function duration(ms: number): string {
  const seconds = Math.round(ms / 1_000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
