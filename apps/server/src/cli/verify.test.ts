import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { savedMatchLimits } from '@standoff/rules';
import { afterAll, describe, expect, it } from 'vitest';
import { releasedGames } from '../../../../scripts/lib/release.mjs';
import { runCommand } from '../../test/command.ts';

const fixtures = join(import.meta.dirname, '../../../../packages/rules/src/saved/fixtures');
const folder = mkdtempSync(join(tmpdir(), 'standoff-verify-'));
const file = join(folder, 'match.json');
afterAll(() => rmSync(folder, { recursive: true }));

const heist = readFileSync(join(fixtures, 'heist.json'));

async function verify(content) {
  writeFileSync(file, content);
  const { code, out, err } = await runCommand(['verify', file]);
  return { code, out, err: err.replace(`standoff: ${file}: `, '') };
}

function edited(edit) {
  const json = JSON.parse(heist.toString());
  edit(json);
  return JSON.stringify(json);
}

describe('standoff verify', () => {
  it.each(releasedGames)('passes a saved match of %s', async (id) => {
    const { code, out, err } = await runCommand(['verify', join(fixtures, `${id}.json`)]);
    expect({ code, err }).toEqual({ code: 0, err: '' });
    expect(out).toMatch(new RegExp(`^Verified: .* ${id} agree`));
  });

  it('prints the commitment, and each seat’s randomness and result', async () => {
    const { proof } = JSON.parse(heist.toString());
    const { out } = await verify(heist);
    expect(out).toContain(`Commitment: ${proof.commitment}`);
    expect(out).toContain(`1  ${proof.contributions[1]}  yes     18  Ben\n`);
    expect(out).toMatch(/2 +none +no +6 {2}小龙 \(bot\)\n/);
  });

  it('reads the UTF-16 that PowerShell writes', async () => {
    expect(await verify(Buffer.from(`\ufeff${heist}`, 'utf16le'))).toEqual(await verify(heist));
  });

  it.each([
    ['seed', ({ header }) => Object.assign(header, { seed: '0'.repeat(64) })],
    ['deal', ({ deals }) => deals[1].cards.reverse()],
    ['result', ({ result }) => Object.assign(result, { winners: [0] })],
  ])('fails on a changed %s, and says so', async (what, edit) => {
    const err = expect.stringMatching(new RegExp(`^wrong ${what}: .*\n$`));
    expect(await verify(edited(edit))).toEqual({ code: 1, out: '', err });
  });

  it.each([
    ['cut short', heist.subarray(0, heist.indexOf('小') + 1)],
    ['too large', Buffer.alloc(savedMatchLimits.bytes + 1, ' ')],
    ['a newer Standoff', edited((json) => json.format++)],
    ['an archive', gzipSync(heist)],
    ['an image', readFileSync(join(import.meta.dirname, '../../../../docs/pictures/phones.jpg'))],
    ['empty', ''],
  ])('says of a file that it cannot open: %s', async (cause, content) => {
    expect(await verify(content)).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining(cause),
    });
  });

  it.each([
    [[], "missing required argument 'FILE'"],
    [[folder], 'is a folder'],
    [[join(folder, 'missing')], 'no such file'],
  ])('refuses the arguments %#', async (args, cause) => {
    const err = expect.stringContaining(cause);
    expect(await runCommand(['verify', ...args])).toEqual({ code: 2, out: '', err });
  });

  it('lets nothing in a file control the terminal', async () => {
    const hostile = '\u001b]0;x\u0007\u009b2J\u202e\r\nVerified';
    const named = await verify(edited(({ seats }) => Object.assign(seats[0], { name: hostile })));
    const stray = await verify(
      edited(({ header }) => Object.assign(header.settings, { [hostile]: 1 })),
    );
    const unknown = await verify(edited((json) => Object.assign(json, { game: hostile })));
    expect([named.code, stray.code, unknown.code]).toEqual([0, 2, 2]);
    expect(named.out).toContain(']0;x2J Verif\n');
    expect(named.out + stray.err + unknown.err).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]/u);
  });
});
