import { printParseErrorCode, visit } from 'jsonc-parser';

/** One script's JSON, or why it is not JSON. */
export type Entry = { readonly line: number } & (
  | { readonly value: unknown }
  | { readonly fault: string }
);

/** Where a scan stopped: just after the closing brace, or at the first fault. */
interface ScanEnd {
  readonly at: number;
  readonly fault?: string;
}

/**
 * Finds the scripts in a text: objects one after another, each on a line or pretty-printed, bare
 * or in an array. A broken one gives a single fault, and the search goes on after it.
 */
export function* splitScripts(text: string): Generator<Entry> {
  const lineAt = lineCounter(text);
  let inArray = false;
  let at = 0;
  while (at < text.length) {
    const character = text.charAt(at);
    if (character === '[' || character === ']') inArray = character === '[';
    if (/[\s,[\]]/.test(character)) {
      at += 1;
      continue;
    }
    const end = scanObject(text, at);
    if (end.fault === undefined) {
      yield { line: lineAt(at), value: JSON.parse(text.slice(at, end.at)) };
      at = end.at;
      continue;
    }
    const next = nextScript(text, at);
    if (end.at >= next) {
      yield { line: lineAt(at), fault: 'the script ends before its closing }' };
    } else {
      const fault = `${end.fault} at column ${end.at - lineStart(text, end.at) + 1}`;
      yield { line: lineAt(end.at), fault };
    }
    // The array's own bracket may have been passed over with the broken script.
    inArray = false;
    at = next;
  }
  if (inArray) {
    yield { line: lineAt(text.length - 1), fault: 'the array ends before its closing ]' };
  }
}

/** `JSON.parse` can say neither where an object ends nor, on Node 20, where it breaks. */
function scanObject(text: string, start: number): ScanEnd {
  if (text[start] !== '{') return { at: start, fault: 'expected the { that opens a script' };
  const keysOfOpenObjects: Set<string>[] = [];
  let end: ScanEnd | undefined;
  // The visitor has no other way to halt, and would read on to the end of the text.
  const halt = (offset: number, fault?: string): never => {
    end = { at: start + offset, fault };
    throw end;
  };
  try {
    visit(
      text.slice(start),
      {
        onObjectBegin: () => void keysOfOpenObjects.push(new Set()),
        onObjectProperty: (key, offset) => {
          const keys = keysOfOpenObjects.at(-1);
          if (keys?.has(key)) halt(offset, `a second ${JSON.stringify(key)}`);
          keys?.add(key);
        },
        onObjectEnd: (offset) => {
          keysOfOpenObjects.pop();
          // It is also called at the end of the text, just ahead of the error.
          if (keysOfOpenObjects.length === 0 && text[start + offset] === '}') halt(offset + 1);
        },
        onError: (code, offset) =>
          halt(offset, `not valid JSON: ${inWords(printParseErrorCode(code))}`),
      },
      { disallowComments: true },
    );
  } catch (thrown) {
    if (thrown !== end && !(thrown instanceof RangeError)) throw thrown;
  }
  return end ?? { at: start, fault: 'too deeply nested' };
}

/** `CommaExpected` becomes `comma expected`. */
function inWords(name: string): string {
  return name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}

/**
 * Where to go on after the broken script at `start`: at the next line that is indented no deeper
 * and is neither a field nor a closing bracket, or at one that plainly opens a script.
 */
function nextScript(text: string, start: number): number {
  const depth = text.slice(lineStart(text, start)).search(/\S/);
  const lines = /\n([ \t]*)([ \t,[\]}]*)(.*)/g;
  lines.lastIndex = start;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    const [, indent = '', , rest = ''] = line;
    const level = indent.length <= depth && /^[^"]/.test(rest);
    if (level || /^\{.*"game"/.test(rest)) return lines.lastIndex - rest.length;
  }
  return text.length;
}

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset - 1) + 1;
}

/** Gives the line of each offset in a rising series, in one pass over the text. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let counted = 0;
  return (offset) => {
    for (; counted < offset; counted += 1) if (text[counted] === '\n') line += 1;
    return line;
  };
}
