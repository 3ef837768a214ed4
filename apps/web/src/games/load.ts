import type { GameId } from '@standoff/rules';
import { onDemand } from '../on-demand.ts';
import { gameIds } from './facts.ts';
import { manifests } from './index.ts';
import type { LoadedGame } from './screens.ts';

/** Each fetches a game's rules, screens and words, once. */
export const gameLoaders = Object.fromEntries(
  gameIds.map((id) => [id, onDemand(manifests[id].load)]),
) as Readonly<Record<GameId, () => Promise<LoadedGame>>>;

/** The same promise each time, as React's `use` needs. */
export function loadScreens(id: GameId): Promise<LoadedGame> {
  return gameLoaders[id]();
}
