const BAR_WIDTH = 30;
const CLEAR_LINE = '\r\u001b[K';

/** Rows of cells, as lines with each column set flush right. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** Draws on standard error if that is a terminal, and wipes itself when the work is done. */
export function progressBar(total: number): (done: number) => void {
  let shown = -1;
  return (done) => {
    const hundredths = Math.floor((done / total) * 100);
    if (!process.stderr.isTTY || hundredths === shown) return;
    shown = hundredths;
    const bar = '█'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(done === total ? CLEAR_LINE : `${CLEAR_LINE}${bar} ${hundredths}%`);
  };
}
