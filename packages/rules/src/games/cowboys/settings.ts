import * as z from 'zod';
import { partySettings } from '../../engine/index.ts';

export const cowboysSettings = z.strictObject({ ...partySettings });
export type CowboysSettings = z.output<typeof cowboysSettings>;
