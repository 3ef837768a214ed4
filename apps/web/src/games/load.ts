import type { GameId } from '@standoff/rules';
import { onDemand } from '../on-demand.ts';
import { gameIds } from './facts.ts';
import { manifests } from './index.ts';
import type { LoadedGame } from './screens.ts';

async function load(id: GameId): Promise<LoadedGame> {
  const [own, { withDefaults }, { withTiebreak }] = await Promise.all([
    manifests[id].load(),
    import('./defaults/index.ts'),
    import('./tiebreak/index.ts'),
  ]);
  return withTiebreak(withDefaults(own));
}

/** Each fetches a game's rules, screens and words, once. */
export const gameLoaders = Object.fromEntries(
  gameIds.map((id) => [id, onDemand(() => load(id))]),
) as Readonly<Record<GameId, () => Promise<LoadedGame>>>;

/** The same promise each time, as React's `use` needs. */
export function loadScreens(id: GameId): Promise<LoadedGame> {
  return gameLoaders[id]();
}
