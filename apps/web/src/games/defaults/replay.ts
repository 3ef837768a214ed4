import type { ReplayNotes } from '../replay.ts';
import { fieldsText } from './describe.ts';

/** A replay lists each seat's private view, and calls nothing a lie. */
export const plainNotes: ReplayNotes = {
  secrets: ({ mine }, cast) => [fieldsText(mine, cast)].filter(Boolean),
  faceUp: (view) => view,
  isLie: () => false,
};
