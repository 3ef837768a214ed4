// Stands in where the browser blocks site data. Values live in the tab's history entry, which
// outlasts a reload and which no other site can read, and are handed on to the next page.

type Unsaved = Readonly<Record<string, string | undefined>>;

export function unsaved(): Unsaved | undefined {
  return (globalThis.history?.state as { unsaved?: Unsaved } | null)?.unsaved;
}

export function keepInTab(key: string, value: string | undefined): void {
  if (unsaved()?.[key] !== value) addToHistoryState({ unsaved: { ...unsaved(), [key]: value } });
}

export function addToHistoryState(more: object, href = location.href): void {
  history.replaceState({ ...history.state, ...more }, '', href);
}

/** Opens another of this site's pages in this tab. */
export function visit(href: string): void {
  if (unsaved()) {
    history.pushState({ unsaved: unsaved() }, '', href);
    location.reload();
  } else {
    location.assign(href);
  }
}

/** Makes the page's links go through `visit`, once there is something to hand on. */
export function carryUnsavedAcrossLinks(): void {
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
    if (!unsaved() || link?.origin !== location.origin || link.download || opensElsewhere) return;
    event.preventDefault();
    visit(link.href);
  });
  // To the browser, the pages that `visit` opened are one document, so Back loads nothing.
  addEventListener('popstate', () => location.reload());
}
