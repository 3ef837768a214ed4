import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';

const asGitHub = { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] };
/** Parsing is slow, and a page is read again for each link to it. */
const trees = new Map();

/** The nodes of these types in a text. */
export function nodesOf(markdown: string, ...types: string[]) {
  if (!trees.has(markdown)) trees.set(markdown, fromMarkdown(markdown, asGitHub));
  const nodes = [];
  visit(trees.get(markdown), types, (node) => void nodes.push(node));
  return nodes;
}
