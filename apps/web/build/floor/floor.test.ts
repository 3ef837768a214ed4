// @module-tag long
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { oldBrowsers } from '../old-browsers/plugin.ts';

function buildWith({ script = '', css = '' }) {
  const root = mkdtempSync(join(tmpdir(), 'standoff-floor-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'index.html'), '<script type="module" src="./main.js"></script>');
  writeFileSync(join(root, 'main.js'), `import './main.css'; ${script}`);
  writeFileSync(join(root, 'main.css'), css);
  return build({ root, plugins: [oldBrowsers()], configFile: false, logLevel: 'silent' });
}

test.each([
  [{ script: 'console.log(crypto.randomUUID())' }, 'crypto.randomUUID'],
  [{ script: 'console.log(new Intl.DurationFormat())' }, 'Intl.DurationFormat'],
  [{ script: 'document.body.showPopover()' }, '.showPopover()'],
  [{ script: 'console.log(/(?<!a)b/.test(location.href))' }, 'a lookbehind'],
  [{ script: 'console.log(matchMedia("(width > 1px)"))' }, 'a range in matchMedia'],
  [{ script: 'document.querySelector("a:has(b)").remove()' }, 'the selector'],
  [{ css: 'a { aspect-ratio: 2 }' }, 'aspect-ratio'],
  [{ css: 'a { grid-template-rows: subgrid }' }, 'grid-template-rows: subgrid'],
  [{ css: 'a { height: 1svh }' }, 'the unit svh'],
  [{ css: '@layer one { a { top: 0 } }' }, '@layer'],
  [{ css: ':where(a) b { top: 0 }' }, ':where'],
])('the build fails on %j', async (planted, fault) => {
  await expect(buildWith(planted)).rejects.toThrow(fault);
});

test('it passes what it can lower or fill in', async () => {
  const { output } = await buildWith({
    script: 'console.log([2, 1].toSorted())',
    css: 'a { container: box / size; &:has(b) { rotate: 1deg } } @container box (width > 1px) { b { top: 1cqh } }',
  });
  const { source } = output.find(({ fileName }) => /old-browsers.*css/.test(fileName));
  expect(source).toContain('rotate(1deg)');
  expect(source).not.toMatch(/:has\(|@container|cqh/);
});
