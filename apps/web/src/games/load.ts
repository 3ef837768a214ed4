import type { GameId } from '@standoff/rules';
import { translated } from '../locales/catalogue.ts';
import { faces } from './index.ts';
import type { GameScreens } from './screens.ts';

const loading = new Map<GameId, Promise<{ readonly screens: GameScreens }>>();

/** The same promise each time, as React's `use` needs. */
export function loadScreens(id: GameId): Promise<{ readonly screens: GameScreens }> {
  const screens = loading.get(id) ?? translated(faces[id].load());
  loading.set(id, screens);
  return screens;
}
