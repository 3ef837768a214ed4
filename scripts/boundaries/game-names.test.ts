import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { gameIds } from '../../packages/rules/src/index.ts';
import { root } from '../lib/run.mjs';

/** Also within a longer name, such as `solveDuel` or `DUEL_SEATS`. */
function gamesNamedIn(text) {
  const words = text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return gameIds.filter((id) => words.split(/[^a-z]+/).includes(id));
}

it('a game is noticed in a string, a comment or a longer name', () => {
  for (const text of ["game === 'duel'", '// as in Duel', 'solveDuel()', 'DUEL_SEATS']) {
    expect(gamesNamedIn(text)).toEqual(['duel']);
  }
});

it.each(['apps/server/src', 'packages/protocol/src'])(
  'the source in %s names no game',
  (folder) => {
    const files = readdirSync(join(root, folder), { recursive: true }).filter(
      (file) => file.endsWith('.ts') && !/\.test\.ts$|(^|[/\\])testing[/\\]/.test(file),
    );
    const named = files.flatMap((file) =>
      gamesNamedIn(readFileSync(join(root, folder, file), 'utf8')).map((id) => `${file}: ${id}`),
    );
    expect(files).not.toEqual([]);
    expect(named).toEqual([]);
  },
);
