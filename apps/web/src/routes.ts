import type { Theme } from '@standoff/protocol';
import { MASKED_PATH, type Page, readPath } from '@standoff/protocol/codes';
import { addToHistoryState, visit } from './storage/tab-storage.ts';

/** Only a replay takes its theme from its address. */
export type Route = Page & { readonly theme?: Theme };

/** The server's own address, with any sub-path and a final slash. */
export function baseUrl(): URL {
  return new URL(document.baseURI);
}

/** Null at an address that is no page. */
export function currentRoute(): Route | null {
  const path = location.pathname.slice(baseUrl().pathname.length);
  const masked = history.state as Route | null;
  if (path === MASKED_PATH && masked?.page) return masked;
  return withTheme(readPath(path), location.search);
}

/** Adds the theme that a link, or its query, asks for. */
export function withTheme(page: Page | null, link: string): Route | null {
  if (page?.page !== 'replay') return page;
  return { ...page, theme: /[?&]theme=water\b/.test(link) ? 'water' : 'classic' };
}

export function hrefOf(route: Route): string {
  const { pathname } = baseUrl();
  switch (route.page) {
    case 'home':
      return pathname;
    case 'rules':
    case 'try':
      return `${pathname}${route.page}/${route.game}`;
    case 'replay': {
      const path = route.id ? `replay/${route.id}` : 'replay';
      return pathname + path + (route.theme === 'water' ? '?theme=water' : '');
    }
    case 'player':
      return `${pathname}${route.code}`;
    default:
      return `${pathname}${route.code}/${route.page}`;
  }
}

/** Takes the code out of the address bar, or puts it back. A reload finds the table either way. */
export function maskAddress(isMasked: boolean): void {
  const route = currentRoute();
  if (route) addToHistoryState(route, isMasked ? baseUrl().pathname + MASKED_PATH : hrefOf(route));
}

/** Makes this another page, without its code ever reaching the address bar. */
export function showMasked(route: Route): void {
  addToHistoryState(route, baseUrl().pathname + MASKED_PATH);
}

/** Changes the address bar, and stays on this page. */
export function showAddress(route: Route): void {
  history.replaceState(history.state, '', hrefOf(route));
}

export function goTo(route: Route): void {
  visit(hrefOf(route));
}
