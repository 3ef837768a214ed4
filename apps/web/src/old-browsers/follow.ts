import { measureContainers } from './containers.ts';
import type { Plan } from './plan.ts';

/** Carries out the plan now, and again whenever the page changes. */
export function follow(plan: Plan): void {
  let watched: Element[] = [];
  let frame = 0;
  const resizes = new ResizeObserver(updateSoon);
  const changes = new MutationObserver((records) => {
    if (records.some(({ attributeName }) => attributeName !== 'style')) update();
  });

  function update(): void {
    const containers = measureContainers(plan);
    for (const gone of watched) if (!containers.includes(gone)) resizes.unobserve(gone);
    for (const added of containers) if (!watched.includes(added)) resizes.observe(added);
    watched = containers;
    // These are its own.
    changes.takeRecords();
  }

  function updateSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(update);
  }

  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  addEventListener('resize', updateSoon);
  update();
}
