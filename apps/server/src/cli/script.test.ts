import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { runCommand } from '../../test/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'standoff-script-'));
const file = join(folder, 'scripts.json');
afterAll(() => rmSync(folder, { recursive: true }));

const lock = (seat, move) => ({ seat, type: 'lock', move });
const wonBy = (seat) => ({
  name: 'a blast hits — 僵局 {"[',
  game: 'duel',
  seats: 2,
  settings: { target: 1 },
  steps: [lock(0, 'charge'), lock(1, 'charge'), lock(seat, 'blast'), lock(1 - seat, 'charge')],
});
const scripts = [wonBy(0), wonBy(1)];
const results = [
  '{"over":true,"winners":[0],"scores":[1,0],"refused":[]}',
  '{"over":true,"winners":[1],"scores":[0,1],"refused":[]}',
];
const [first, second] = scripts.map((script) => JSON.stringify(script));
const pretty = (value) => JSON.stringify(value, null, 2);

async function standoff(...args) {
  const { code, out, err } = await runCommand(args);
  const lines = (text) => text.replaceAll(file, 'FILE').split('\n').slice(0, -1);
  return { code, out: lines(out), err: lines(err) };
}

function play(content) {
  writeFileSync(file, content);
  return standoff('script', file);
}

describe('a file of good scripts', () => {
  const lines = `${first}\r\n${second}\r\n`;

  it.each([
    ['JSON Lines', `${first}\n${second}\n`],
    ['blank lines and no last line end', `\n \n${first}\n\n\t\n${second}`],
    ['CRLF', lines],
    ['a UTF-8 mark', `\ufeff${lines}`],
    ['marked files joined together', `\ufeff${first}\n\ufeff${second}`],
    ['UTF-16', Buffer.from(`\ufeff${lines}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${lines}`, 'utf16le').swap16()],
    ['pretty-printed scripts in a row', scripts.map(pretty).join('\n')],
    ['scripts run together', first + second],
    ['an array', JSON.stringify(scripts)],
    ['a pretty-printed array', pretty(scripts)],
  ])('plays with %s', async (_, content) => {
    expect(await play(content)).toEqual({ code: 0, out: results, err: [] });
  });

  it('exits 1 and says how a result differs from what is expected', async () => {
    const wrong = { ...wonBy(1), name: 'wrong', expect: { over: true, winners: [0] } };
    expect(await play(`${first}\n${JSON.stringify(wrong)}`)).toEqual({
      code: 1,
      out: results,
      err: ['standoff: FILE, line 2 ("wrong"): winners: expected [0], got [1]'],
    });
  });
});

describe('a refused step', () => {
  const steps = [lock(0, 'blast'), ...wonBy(0).steps, { type: 'wait', ms: 1 }];
  const script = { ...wonBy(0), name: undefined, steps };
  const out = ['{"over":true,"winners":[0],"scores":[1,0],"refused":[0,5]}'];
  const err = [
    'standoff: FILE, line 1: step 0 (lock by seat 0) was refused: needsEnergy',
    'standoff: FILE, line 1: step 5 (wait) was refused: matchOver',
  ];

  it('has its reason on standard error, and the result is unchanged', async () => {
    expect(await play(JSON.stringify(script))).toEqual({ code: 0, out, err });
  });

  it('that the script expects is explained only on request', async () => {
    const expecting = JSON.stringify({ ...script, expect: { refused: [0, 5] } });
    expect(await play(expecting)).toEqual({ code: 0, out, err: [] });
    expect(await standoff('script', '--explain', file)).toEqual({ code: 0, out, err });
  });
});

describe('one bad script among good ones', () => {
  it.each([
    ['a line cut short', first.slice(0, -1), 'the script ends before its closing }'],
    ['a line cut after a colon', '{"game":', 'the script ends before its closing }'],
    ['a missing comma', '{"a":1 "b":2}', 'not valid JSON: comma expected at column 8'],
    ['a trailing comma', '{"a":[1,]}', 'not valid JSON: value expected at column 9'],
    ['a repeated field', '{"a":1,"a":2}', 'a second "a" at column 8'],
    ['stray words', 'hello there', 'expected the { that opens a script at column 1'],
    ['endless nesting', `{"a":${'['.repeat(100_000)}`, 'too deeply nested'],
    ['an unknown game', first.replace('duel', 'chess'), 'game: "chess" is not one of duel'],
    ['a bad setting', first.replace('"target":1', '"target":2'), 'settings.target: '],
    ['a missing field', '{"game":"duel","seats":2}', 'steps: '],
  ])('is named by its line for %s, and the rest are played', async (_, bad, cause) => {
    expect(await play(`${first}\r\n\r\n${bad}\r\n${second}`)).toEqual({
      code: 2,
      out: results,
      err: [expect.stringContaining(`standoff: FILE, line 3: ${cause}`)],
    });
  });

  const three = [wonBy(0), { ...wonBy(0), seats: 999 }, wonBy(1)];
  it.each([
    ['in a row', three.map(pretty).join('\n')],
    ['in an array', pretty(three)],
  ])('is named by the line of its fault when pretty-printed %s', async (_, text) => {
    const line = text.split('\n').findIndex((row) => row.includes('999')) + 1;
    expect(await play(text.replace('999', 'two'))).toEqual({
      code: 2,
      out: results,
      err: [expect.stringContaining(`FILE, line ${line}: not valid JSON`)],
    });
  });

  it('exits 2 even if a later script only differs', async () => {
    const wrong = JSON.stringify({ ...wonBy(0), expect: { over: false } });
    expect((await play(`{}\n${wrong}`)).code).toBe(2);
  });

  it('does not let an array that was cut short pass for a whole one', async () => {
    expect(await play(`[\n${first},\n${second},\n`)).toEqual({
      code: 2,
      out: results,
      err: ['standoff: FILE, line 3: the array ends before its closing ]'],
    });
  });
});

describe('input with nothing to play gets one line', () => {
  const NOT_TEXT = 'is not text in UTF-8, or in UTF-16 with a byte-order mark';
  const refusal = (message) => ({ code: 2, out: [], err: [`standoff: ${message}`] });

  it.each([
    ['an empty file', '', 'holds no script'],
    ['an empty array', '[]\n', 'holds no script'],
    ['prose', '# Notes\n\nNothing here.\n', 'holds no script'],
    ['an image', Buffer.from('89504e470d0a1a0a0000', 'hex'), NOT_TEXT],
    ['UTF-16 with no byte-order mark', Buffer.from(first, 'utf16le'), NOT_TEXT],
    ['Latin-1', Buffer.from('{"seed":"é"}', 'latin1'), NOT_TEXT],
    ['more than 16 MiB', first.padEnd(16 * 2 ** 20 + 1), 'is too large: the limit is 16 MiB'],
    ['zero bytes', Buffer.alloc(64), NOT_TEXT],
  ])('for %s', async (_, content, cause) => {
    expect(await play(content)).toEqual(refusal(`FILE: ${cause}`));
  });

  it('for a missing file or a folder', async () => {
    expect(await standoff('script', 'no\nwhere')).toEqual(refusal('no where: no such file'));
    expect(await standoff('script', folder)).toEqual(refusal(`${folder}: is a folder, not a file`));
  });

  it('for no file, two files or an unknown flag', async () => {
    expect(await standoff('script')).toEqual(refusal("missing required argument 'FILE'"));
    expect(await standoff('script', file, file)).toEqual(
      refusal("too many arguments for 'script'. Expected 1 argument but got 2."),
    );
    expect(await standoff('script', '--fast', file)).toEqual(refusal("unknown option '--fast'"));
  });
});
