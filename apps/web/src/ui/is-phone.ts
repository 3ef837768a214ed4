/** Whether the window is too small to be a table's big screen. */
export function isPhone(): boolean {
  return matchMedia('(max-width: 40rem), (max-height: 28rem)').matches;
}
