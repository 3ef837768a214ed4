/** No vowels and no Y, so no words; none of G, J, L, Q or V, which pass for C, I, O or U from a sofa. */
export const CODE_ALPHABET = 'BCDFHKMNPRSTWXZ';
/** Codes are this long until they get crowded, and then grow. */
export const CODE_LENGTH = 4;
export const LONGEST_CODE = 6;
/** A code that can only watch is this and then a code of its own. No seat code begins so. */
export const WATCH_PREFIX = 'TV';

/** Any four letters pass for a code. A longer one keeps to the alphabet, so no page's name does. */
const codePattern = new RegExp(
  `^(?:[A-Z]{${CODE_LENGTH}}|(?:${WATCH_PREFIX})?[${CODE_ALPHABET}]{${CODE_LENGTH},${LONGEST_CODE}})$`,
);

const tablePages = ['narrator', 'display', 'watch'] as const;

/** Stands in the address bar for a table whose code is hidden. */
export const MASKED_PATH = 'screen';

/** A page of the web client. The server, the address bar and the code box all read them here. */
export type Page =
  | { readonly page: 'home' }
  | { readonly page: 'rules' | 'try'; readonly game: string }
  /** Without an id, it asks for a file. */
  | { readonly page: 'replay'; readonly id?: string | undefined }
  | { readonly page: 'player' | (typeof tablePages)[number]; readonly code: string };

/** The page at a path below the server's own address. Null if none. */
export function readPath(path: string): Page | null {
  return pageOf(segmentsOf(path));
}

/** The page meant by a typed code or a pasted link, whatever its host and sub-path. Null if none. */
export function readLink(typed: string): Page | null {
  const path = typed
    .normalize('NFKC')
    .replace(/[?#].*/s, '')
    .replace(/^.*?:\/\/[^/]*/s, '');
  const segments = segmentsOf(path);
  return pageOf(segments.slice(-2)) ?? pageOf(segments.slice(-1));
}

/** The code in what someone typed or pasted: any case, spaces, or a whole link. Null if none. */
export function readCode(typed: string): string | null {
  const page = readLink(typed);
  return page && 'code' in page ? page.code : null;
}

export function isWatchCode(code: string): boolean {
  return code.length > CODE_LENGTH && code.startsWith(WATCH_PREFIX);
}

function pageOf(segments: readonly string[]): Page | null {
  if (segments.length > 2) return null;
  const [first, second] = segments.map(wordOf);
  if (first === undefined) return { page: 'home' };
  if (first === MASKED_PATH) return second ? null : { page: 'home' };
  if (first === 'rules' || first === 'try') {
    return second ? { page: first, game: second } : { page: 'home' };
  }
  if (first === 'replay') return { page: first, id: segments[1]?.match(/[\w-]+/)?.[0] };
  const code = first.toUpperCase().replaceAll('-', '');
  const page = second ? tablePages.find((name) => name === second) : 'player';
  return page && codePattern.test(code) ? { page, code } : null;
}

function segmentsOf(path: string): string[] {
  return decoded(path)
    .split('/')
    .filter((segment) => wordOf(segment) !== '');
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A link that ends a sentence often takes a full stop or a bracket with it. */
const closingPunctuation = /(^|[^\p{P}\p{S}])[\p{P}\p{S}]+$/u;

function wordOf(segment: string): string {
  return segment
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(closingPunctuation, '$1')
    .toLowerCase();
}
