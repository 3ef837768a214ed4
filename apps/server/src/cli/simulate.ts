import { allSeats, at, type Game, InputError, type Settings } from '@standoff/rules';
import { bots, simulate as play, type Tally } from '@standoff/rules/bots';
import { describeSettings, readGame, readSettings } from './game-args.ts';
import { columns, percent, progressBar } from './report.ts';
import { exitCodes, print, readArgs, type Subcommand } from './usage.ts';

const options = {
  seats: { type: 'string' },
  matches: { type: 'string', default: '1000' },
  seed: { type: 'string', default: '1' },
  bots: { type: 'string', default: 'normal' },
  set: { type: 'string', multiple: true },
  json: { type: 'boolean' },
} as const;

const levelLines = Object.entries(bots).map(
  ([id, bot]) => `  ${id.padEnd(11)}${bot.levels.join(', ')}`,
);

export const simulate: Subcommand = {
  summary: 'play bots against each other, and count the wins',
  help: `Usage: standoff simulate GAME [options]

Plays matches between bots, at normal pace with the automatic narrator.

  --seats N        default: one for each level given, or the fewest that the game allows
  --matches M      default: ${options.matches.default}
  --seed S         any text; the same seed gives the same result (default: ${options.seed.default})
  --bots L,L,...   one level a seat, or one for all seats (default: ${options.bots.default})
  --set key=value  a setting of the game; may be repeated
  --json           print { matches, wins, nobody }, with wins by seat

A shared win counts for each of its winners.

Games and their levels:
${levelLines.join('\n')}`,

  async run(args) {
    const { values, positionals } = readArgs({ args, options, allowPositionals: true });
    const bot = readGame('simulate', positionals, bots);
    const settings = readSettings(bot.game, values.set ?? []);
    const levels = readLevels(bot.game, settings, values.bots, values.seats);
    const matches = readCount('--matches', values.matches);

    const tally = play(bot, { levels, settings, matches, seed: values.seed }, progressBar(matches));
    if (values.json) {
      print(JSON.stringify({ matches, wins: tally.wins, nobody: tally.nobody }));
    } else {
      const title = `${bot.game.id} ${describeSettings(settings)}`.trimEnd();
      print(`${title}\n\n${describeTally(tally, levels)}`);
    }
    return exitCodes.ok;
  },
};

function readCount(flag: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InputError(
    `${flag} takes a whole number from 1 to 999999999, not ${JSON.stringify(text)}`,
  );
}

function readLevels(game: Game, settings: Settings, list: string, seatsText?: string): string[] {
  const levels = list.split(',').map((level) => level.trim());
  const { min, max } = game.seats(settings);
  const implied = levels.length > 1 ? levels.length : min;
  const seats = seatsText === undefined ? implied : readCount('--seats', seatsText);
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
  { matches, wins, nobody, totalMs }: Tally,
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
  const seconds = Math.round(totalMs / matches / 1_000);
  const length = `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${table}\n\nMatches: ${matches}. Mean length: ${length} at normal pace.`;
}
