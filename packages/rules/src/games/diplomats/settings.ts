import * as z from 'zod';

export const diplomatsSettings = z.strictObject({
  rounds: z.literal([1, 3, 5]).default(3),
  deck: z.enum(['full', 'one-each']).default('full'),
});
export type DiplomatsSettings = z.output<typeof diplomatsSettings>;
