import { type SolvedRow, type Solver, solvers } from '@standoff/rules/bots';
import { Argument, type Command } from 'commander';
import { columns, percent } from './format.ts';
import { describeSettings, readSettings, setOption } from './game-settings.ts';
import { print } from './output.ts';

const description = `\
Finds the equilibrium by value iteration. For each position it prints the value, which is \
the chance of winning under perfect play by both, and the chance of making each move.`;

interface Options {
  readonly target?: string;
  readonly set?: string[];
  readonly json?: boolean;
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .summary('work out perfect play, position by position')
    .description(description)
    .addArgument(new Argument('<GAME>', 'the game to solve').choices(Object.keys(solvers)))
    .option('--target <N>', 'short for --set target=N')
    .addOption(setOption())
    .option('--json', 'print an array of positions, each with its value and mix')
    .action((game: string, options: Options) => solve(solvers[game] as Solver, options));
}

function solve(solver: Solver, { target, set = [], json }: Options): void {
  const pairs = target === undefined ? set : [`target=${target}`, ...set];
  const settings = readSettings(solver.game, pairs);
  const rows = solver.solve(settings);
  if (json) print(JSON.stringify(rows));
  else
    print(`${solver.game.id} ${describeSettings(solver.game, settings)}\n\n${describeRows(rows)}`);
}

function describeRows(rows: readonly SolvedRow[]): string {
  const moves = [...new Set(rows.flatMap(({ mix }) => Object.keys(mix)))];
  const lines = rows.map(({ value, mix, ...position }) => [
    ...Object.values(position).map(String),
    percent(value),
    ...moves.map((move) => (mix[move] === undefined ? '-' : percent(mix[move]))),
  ]);
  const fields = Object.keys(rows[0] ?? {}).filter((key) => key !== 'value' && key !== 'mix');
  return columns([[...fields, 'value', ...moves], ...lines]);
}
