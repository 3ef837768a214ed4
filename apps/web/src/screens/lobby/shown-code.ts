import type { TableView } from '@standoff/protocol';

/** A table's code, as far as a screen may show it. */
export function shownCode({ code, codeHidden }: TableView): string {
  return codeHidden ? '••••' : code;
}
