/** All that Standoff keeps in Redis. docs/deployment.md describes each. */
export const keys = {
  format: 'standoff:format',
  clock: 'standoff:clock',
  leases: 'standoff:leases',
  addresses: 'standoff:addresses',
  tables: 'standoff:tables',
  watchCodes: 'standoff:watchCodes',
  table: (code: string) => `standoff:table:${code}`,
  damaged: (code: string, foundAt: number) => `standoff:damaged:${code}:${foundAt}`,
  replay: (id: string) => `standoff:replay:${id}`,
  count: (name: string, hash: string) => `standoff:count:${name}:${hash}`,
};
