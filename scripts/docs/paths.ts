import { commandsIn } from './commands.ts';
import { paths } from './files.ts';

/** What a build writes, what the reader is told to write, and a package's name. */
const notInRepository = [
  /(^|\/)(dist|\.releases)\//,
  /\/dist$/,
  /\/games\/parcel\//,
  /^old-browsers\.(js|css)$/,
  /^(blast\.json|duel-2-1\.json|duel\.mjs|colyseus\.js)$/,
];

const topLevel = paths.filter((path) => !path.includes('/'));

function isPath(word: string) {
  if (!/^[\w.][\w./-]*$/.test(word)) return false;
  const startsAtRoot = word.includes('/') && topLevel.includes(word.split('/')[0]);
  return startsAtRoot || /(\/|\w\.(tsx?|m?js|jsonl?|css|md|ya?ml|sql|conf|grit))$/.test(word);
}

/** A page may leave out the start of a path. ID, GAME, LANG and NAME stand for any name. */
function exists(path: string) {
  const pattern = path
    .replace(/\/$/, '')
    .replaceAll('.', '\\.')
    .replace(/\b(ID|GAME|LANG|NAME)\b/g, '[^/]+');
  const ending = new RegExp(`(^|/)${pattern}$`);
  return paths.some((each) => ending.test(each));
}

/** The paths in a page's backticks and commands that are not in the repository. */
export function missingPaths(markdown: string): string[] {
  return commandsIn(markdown)
    .flat()
    .map((word) => word.replace(/^\.\//, ''))
    .filter((word) => isPath(word) && !notInRepository.some((pattern) => pattern.test(word)))
    .filter((path) => !exists(path));
}
