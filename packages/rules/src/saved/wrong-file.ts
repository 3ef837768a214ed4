import { SavedMatchError } from './read-error.ts';
import { SAVED_MATCH_KIND } from './saved-match.ts';

const wrongKinds = {
  script: 'a script, which `standoff script` plays',
  otherJson: 'JSON of some other kind',
  image: 'an image',
  archive: 'an archive, which must be unpacked first',
  otherFile: 'some other kind of file',
} as const;

// How each begins once it has been read as UTF-8, which turns bytes above 127 into U+FFFD.
const image = /^(\ufffdPNG|\ufffd{3}|GIF8[79]a|RIFF.{1,4}WEBP|.{4}ftyp(hei|avif|mif)|<svg)/s;
const archiveStarts = ['PK\u0003\u0004', 'PK\u0005\u0006', '\u001f\ufffd', '7z\ufffd', 'Rar!'];

/** The error for well-formed JSON that lacks a saved match's marker. */
export function wrongJson(text: string): SavedMatchError {
  return wrongKind(isScript(text) ? 'script' : 'otherJson');
}

/** The error for a text that `JSON.parse` refused. */
export function notJson(text: string): SavedMatchError {
  if (image.test(text)) return wrongKind('image');
  if (archiveStarts.some((start) => text.startsWith(start))) return wrongKind('archive');
  const isMarked = text.includes(`"${SAVED_MATCH_KIND}"`);
  if (!isMarked && isScript(text)) return wrongKind('script');
  if (text.startsWith('{') && isLeftOpen(text)) {
    return new SavedMatchError('truncated', 'the file is cut short; download it again');
  }
  if (!isMarked) return wrongKind('otherFile');
  return new SavedMatchError('damaged', 'the saved match is damaged: it is not well-formed JSON');
}

function wrongKind(cause: keyof typeof wrongKinds): SavedMatchError {
  return new SavedMatchError(cause, `this is not a saved match, but ${wrongKinds[cause]}`);
}

function isScript(text: string): boolean {
  return text.includes('"game"') && text.includes('"steps"');
}

/**
 * Whether the text ends before its first brace is closed. Engines word their errors differently.
 */
function isLeftOpen(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === '{') depth++;
    else if (!inString && character === '}' && --depth === 0) return false;
  }
  return true;
}
