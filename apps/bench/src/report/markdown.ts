/** Three significant digits, which is more than any of these figures deserves. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

type Cell = string | number;

/** Aligned, so that it reads in a terminal too. The first row is the heading. */
export function table(...rows: (readonly Cell[])[]): string {
  const [head = [], ...body] = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)),
  );
  const widths = head.map((title, column) =>
    Math.max(3, title.length, ...body.map((row) => row[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((row) => `| ${widths.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`)
    .join('\n');
}

/** Replaces what stands between `<!-- name -->` and the next `<!-- end -->`. */
export function withSection(page: string, name: string, text: string): string {
  const opening = `<!-- ${name} -->`;
  const from = page.indexOf(opening);
  const to = page.indexOf('<!-- end -->', from);
  if (from < 0 || to < 0) throw new Error(`the page has no section marked ${opening}`);
  return `${page.slice(0, from)}${opening}\n\n${text}\n\n${page.slice(to)}`;
}
