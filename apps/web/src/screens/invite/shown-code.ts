import type { TableView } from '@standoff/protocol';

/** A table's code, as far as a screen may show it. */
export function shownCode({ code, codeHidden }: Pick<TableView, 'code' | 'codeHidden'>): string {
  return codeHidden ? '••••' : code;
}
