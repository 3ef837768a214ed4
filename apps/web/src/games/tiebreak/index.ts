// Not a game, but the ending that every game shares. It loads with whichever is played.
import { withSuddenDeath } from '@standoff/rules';
import type { LoadedGame } from '../screens.ts';
import { withTiebreakScreens } from './screens.tsx';

export function withTiebreak({ game, screens }: LoadedGame): LoadedGame {
  return { game: withSuddenDeath(game), screens: withTiebreakScreens(screens) };
}
