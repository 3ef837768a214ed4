/** The least and the most time between two looks at a phone, in milliseconds. */
export type Thinking = readonly [number, number];

export function pick<Item>(items: readonly Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

/**
 * Runs a task again and again, with a pause before each. Returns a function that stops it. With
 * `isUnderWay`, it begins somewhere in the first pause, so that a crowd does not begin in step.
 */
export function nowAndThen(
  [least, most]: Thinking,
  task: () => unknown,
  { isUnderWay = false } = {},
): () => void {
  const pause = (): number => least + Math.random() * (most - least);
  let isStopped = false;
  async function look(): Promise<void> {
    if (isStopped) return;
    await task();
    setTimeout(look, pause());
  }
  setTimeout(look, pause() * (isUnderWay ? Math.random() : 1));
  return () => {
    isStopped = true;
  };
}
