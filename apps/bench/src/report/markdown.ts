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

/** Rewrites what stands between each `<!-- name -->` and the next `<!-- end -->`. */
export function withSections(page: string, sections: ReadonlyMap<string, string>): string {
  return page.replace(/<!-- (\w+) -->.*?<!-- end -->/gs, (_, name: string) => {
    const text = sections.get(name) ?? 'Not measured on this machine.';
    return `<!-- ${name} -->\n\n${text}\n\n<!-- end -->`;
  });
}

/** Throws if a section has no place in these pages, since its figures would go unpublished. */
export function checkMarks(pages: string, names: Iterable<string>): void {
  for (const name of names) {
    const opening = `<!-- ${name} -->`;
    if (!pages.includes(opening)) throw new Error(`the docs have no section marked ${opening}`);
  }
}
