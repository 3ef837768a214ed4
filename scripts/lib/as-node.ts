/** For tests: flags that make Node claim to be another version. */
export function asNode(version: string): string[] {
  const claim = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return ['--import', `data:text/javascript,${claim}`];
}
