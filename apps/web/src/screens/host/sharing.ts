import type { TableOptions, TableView } from '@standoff/protocol';

/** Whether the first phone gets the controls. Where strangers may join, it does not. */
export function isSharingControls(table: TableView, options: TableOptions): boolean {
  return options.sharesControls && !table.codeHidden && !table.approval;
}
