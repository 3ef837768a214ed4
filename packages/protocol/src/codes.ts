/** No vowels and no Y, so no words; none of G, J, L, Q or V, which pass for C, I, O or U from a sofa. */
export const CODE_ALPHABET = 'BCDFHKMNPRSTWXZ';
/** Codes are this long until they get crowded, and then grow. */
export const CODE_LENGTH = 4;
export const LONGEST_CODE = 6;

/** Any four letters pass for a code. A longer one keeps to the alphabet, so no page's name does. */
const codePattern = new RegExp(
  `^(?:[A-Z]{${CODE_LENGTH}}|[${CODE_ALPHABET}]{${CODE_LENGTH},${LONGEST_CODE}})$`,
);

/** The code in what someone typed or pasted: any case, spaces, or a whole link. Null if none. */
export function readCode(typed: string): string | null {
  const text = typed.normalize('NFKC').replace(/[?#].*/s, '');
  const segments = text.toUpperCase().split('/');
  const last = segments
    .map((segment) => segment.replace(/[\s\p{Cf}-]/gu, ''))
    .findLast((segment) => segment !== '' && segment !== 'NARRATOR');
  return last !== undefined && codePattern.test(last) ? last : null;
}
