import { describe, expect, it } from 'vitest';
import { unknownCommands } from './commands.ts';
import { paths, read } from './files.ts';
import { brokenLinks } from './links.ts';
import { missingPaths } from './paths.ts';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  'packages/rules/README.md',
  ...paths.filter((path) => /^docs\/.*\.md$/.test(path)),
];

function faultsIn(page, markdown) {
  return [...brokenLinks(page, markdown), ...unknownCommands(markdown), ...missingPaths(markdown)];
}

it.each(pages)('every link, command, flag and path in %s exists', (page) => {
  expect(faultsIn(page, read(page))).toEqual([]);
});

describe('a planted fault is found', () => {
  const block = (lang, code) => `\`\`\`${lang}\n${code}\n\`\`\``;

  // Each text is sound until its `right` is replaced with `wrong`.
  it.each([
    ['a link', '[a](games/duel.md)', 'games/duel.md', 'games/dual.md'],
    ['a link’s case', '[a](../README.md)', '../README.md', '../readme.md'],
    ['a link in a table', '| a |\n| - |\n| [a](bots.md) |', 'bots.md', 'bot.md'],
    ['a link’s definition', '[a]\n\n[a]: bots.md', 'bots.md', 'bot.md'],
    ['a picture', '![a](pictures/phones.jpg)', 'pictures/phones.jpg', 'pictures/phones.png'],
    ['an anchor', '[a](hosting.md#flags)', 'hosting.md#flags', 'hosting.md#flag'],
    ['an anchor on the page', '# A `b`, c\n# A b c\n[a](#a-b-c-1)', '#a-b-c-1', '#a-b-c-2'],
    ['an npm script', '`npm run build`', 'build', 'compile'],
    ['a second command', block('sh', 'A=1 npm test && B=2 npm run dev # c'), 'dev', 'serve'],
    ['a tool', '`npx knip`', 'knip', 'knap'],
    ['a command of standoff', block('console', '$ standoff verify -\nok'), 'verify', 'check'],
    ['a flag of standoff', '`standoff --port 80`', '--port', '--prot'],
    ['a flag of the built file', '`node dist/standoff.js --share`', '--share', '--shar'],
    ['another command’s flag', '`standoff solve duel --json`', '--json', '--matches'],
    ['a continued line', block('sh', 'standoff solve duel \\\n  --json'), '--json', '--port'],
    ['a flag of npm start', '`npm start -- --share`', '--share', '--long'],
    ['a flag of npm test', '`npm test -- --long`', '--long', '--grep'],
    ['a flag that npm would keep', '`npm test -- --long`', '-- --long', '--long'],
    ['a flag of npm run dev', '`npm run dev -- --port 80`', '--port', '--share'],
    ['a flag of npm run bench', '`npm run bench -- --check`', '--check', '--long'],
    ['a flag by itself', '`--data-dir DIR`', '--data-dir', '--data'],
    ['a path', '`apps/web/src`', 'apps/web/src', 'apps/web/source'],
    ['the end of a path', '`table/table.ts`', 'table/table.ts', 'able/table.ts'],
    ['a path with a placeholder', '`ID/Stage.tsx`', 'ID/Stage.tsx', 'ID/Scene.tsx'],
    ['a path in a command', block('sh', 'npx tsc -p apps/server'), 'apps/server', 'apps/serve'],
  ])('in %s', (_, text, right, wrong) => {
    expect(faultsIn('docs/bots.md', text)).toEqual([]);
    expect(faultsIn('docs/bots.md', text.replace(right, wrong))).toEqual([wrong]);
  });
});
