import { stripVTControlCharacters } from 'node:util';

/** It stands alone and has no path, so nothing that a guest can put in a logged request passes for it. */
const bareAddress = /(?<=^|\s|(?:^|\s)url=)https:\/\/([a-z\d.-]+)(?::\d+)?(?=\/?(?:\s|$))/gi;
/** A tunnel's greeting names its maker's own sites too. */
const makersSite = /^((www|api|admin|dashboard|docs)\..*|localhost\.run|pinggy\.io)$/i;

/** The public address in one line of a tunnel's output, ending in a slash, or null. */
export function addressIn(line: string): string | null {
  const found = [...stripVTControlCharacters(line).matchAll(bareAddress)].findLast(
    ([, host = '']) => !makersSite.test(host),
  );
  return found ? `${found[0]}/` : null;
}
