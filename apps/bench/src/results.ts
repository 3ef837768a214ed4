import type { Duels } from './parts/duels.ts';
import type { Fairness } from './parts/fairness.ts';
import type { LargeTable } from './parts/large-table.ts';
import type { ManyRooms } from './parts/many-rooms.ts';
import type { Crowd, MixStep } from './parts/real-work.ts';
import type { Screens } from './parts/screens.ts';

/** Every measurement of a run. A part that was not run is absent. */
export interface Results {
  machine: string;
  duels?: Duels;
  rooms?: ManyRooms;
  mix?: readonly MixStep[];
  crowd?: Crowd;
  large?: LargeTable;
  fairness?: Fairness;
  screens?: Screens;
}
