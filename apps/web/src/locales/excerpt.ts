// Runs only in the build, for the `games.baked.ts` catalogues.
import { gameIds } from '@standoff/rules';

const LOBBY_KEYS = ['name', 'pitch', 'length', 'settings', 'levels'];

// Each pattern starts with `./`, or Vite reads brackets in the project's own path as a pattern too.
const files = import.meta.glob<Record<string, object>>(
  ['./**/*.ts', '!./**/*.{baked,test}.ts', '!./*.ts'],
  {
    eager: true,
  },
);

/** From each game's catalogue in a folder, what the lobby says of a game that it has not loaded. */
export function excerpt(folder: string): object {
  return Object.fromEntries(
    gameIds.map((id) => {
      const [words = {}] = Object.values(files[`./${folder}/${id}.ts`] ?? {});
      const entries = Object.entries(words).filter(([key]) => LOBBY_KEYS.includes(key));
      return [id, Object.fromEntries(entries)];
    }),
  );
}
