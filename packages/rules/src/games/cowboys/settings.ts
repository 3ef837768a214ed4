import * as z from 'zod';

export const cowboysSettings = z.strictObject({});
export type CowboysSettings = z.output<typeof cowboysSettings>;
