const AT_ONCE = 16;

/** Runs a task `count` times, a few at once. */
export async function inParallel(
  count: number,
  task: (index: number) => Promise<unknown>,
): Promise<void> {
  let begun = 0;
  async function work(): Promise<void> {
    while (begun < count) await task(begun++);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
