import { createContext, type ReactNode } from 'react';

/** What the cast wears in one game. Both are drawn inside an inked SVG, whose colour is the coat's. */
export interface Costume {
  /** The middle of its brim is at the origin, and a head is 100 units across. */
  readonly hat: ReactNode;
  /** In place of the revolver: 66 units long, its barrel along the x axis. */
  readonly gun?: ReactNode;
}

export const Wearing = createContext<Costume>({ hat: null });
