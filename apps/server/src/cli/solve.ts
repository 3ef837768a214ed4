import { type SolvedRow, solvers } from '@standoff/rules/bots';
import { describeSettings, readGame, readSettings } from './game-args.ts';
import { columns, percent } from './report.ts';
import { exitCodes, print, readArgs, type Subcommand } from './usage.ts';

const options = {
  target: { type: 'string' },
  set: { type: 'string', multiple: true },
  json: { type: 'boolean' },
} as const;

export const solve: Subcommand = {
  summary: 'work out perfect play, position by position',
  help: `Usage: standoff solve GAME [options]

Finds the equilibrium by value iteration. For each position it prints the value, which is
the chance of winning under perfect play by both, and the chance of making each move.

  --target N       short for --set target=N
  --set key=value  a setting of the game; may be repeated
  --json           print an array of positions, each with its value and mix

Games: ${Object.keys(solvers).join(', ')}`,

  async run(args) {
    const { values, positionals } = readArgs({ args, options, allowPositionals: true });
    const solver = readGame('solve', positionals, solvers);
    const target = values.target === undefined ? [] : [`target=${values.target}`];
    const settings = readSettings(solver.game, [...target, ...(values.set ?? [])]);

    const rows = solver.solve(settings);
    if (values.json) print(JSON.stringify(rows));
    else print(`${solver.game.id} ${describeSettings(settings)}\n\n${describeRows(rows)}`);
    return exitCodes.ok;
  },
};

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
