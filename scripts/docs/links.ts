import { posix } from 'node:path';
import Slugger from 'github-slugger';
import { toString as textOf } from 'mdast-util-to-string';
import { paths, read } from './files.ts';
import { nodesOf } from './markdown.ts';

function anchorsIn(markdown: string) {
  const slugger = new Slugger();
  return nodesOf(markdown, 'heading').map((heading) => slugger.slug(textOf(heading)));
}

/** The links and pictures of a page that lead nowhere. Those to other sites are not followed. */
export function brokenLinks(page: string, markdown: string): string[] {
  function resolves(url: string) {
    const [file, anchor] = url.split('#').map(decodeURIComponent);
    const target = file ? posix.join(posix.dirname(page), file).replace(/\/$/, '') : page;
    if (!paths.includes(target)) return false;
    return !anchor || anchorsIn(file ? read(target) : markdown).includes(anchor);
  }
  return nodesOf(markdown, 'link', 'image', 'definition')
    .map(({ url }) => url)
    .filter((url) => !URL.canParse(url) && !resolves(url));
}
