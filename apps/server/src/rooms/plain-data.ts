/** No command is made of more values than this, keys included. It also bounds their nesting. */
const MAX_VALUES = 256;
/** The one extension that the SDK needs besides `undefined`: it names an object's fields. */
const RECORD = 0x72;

/**
 * Whether `bytes` hold only a few MessagePack values, of the kinds that JSON has. From other
 * extension types the decoder would build errors, patterns and cycles.
 */
export function isPlainData(bytes: Buffer): boolean {
  let offset = 0;
  for (let values = 0; values < MAX_VALUES && offset < bytes.length; values++) {
    offset += sizeAt(bytes, offset) ?? Number.POSITIVE_INFINITY;
  }
  return offset === bytes.length;
}

/** The size of the value at `offset`, without the items of a list or map. Null if it is not plain. */
function sizeAt(bytes: Buffer, offset: number): number | null {
  const first = bytes[offset] ?? 0;
  const second = bytes[offset + 1] ?? 0;
  if (first < 0xa0 || first >= 0xe0) return 1; // a small integer, list or map
  if (first < 0xc0) return 1 + first - 0xa0; // a short string
  if (first >= 0xca && first <= 0xd3) return 1 + 2 ** (first % 4); // a number
  switch (first) {
    case 0xc0: // null
    case 0xc2: // false
    case 0xc3: // true
      return 1;
    case 0xd4: // an extension
      return second === 0 || second === RECORD ? 3 : null;
    case 0xd9: // longer strings
      return 2 + second;
    case 0xda:
      return 3 + second * 256 + (bytes[offset + 2] ?? 0);
    case 0xdc: // a longer list or map
    case 0xde:
      return 3;
    default:
      return null;
  }
}
