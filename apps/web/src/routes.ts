import type { Theme } from '@standoff/protocol';
import { readCode } from '@standoff/protocol/codes';

const tablePages = ['narrator', 'display', 'watch'] as const;
/** Stands in the address bar for a table whose code is hidden. */
const MASK = 'screen';

export type Route =
  | { readonly page: 'home' }
  | { readonly page: 'rules' | 'try'; readonly game: string }
  /** Without an id, it asks for a file. */
  | { readonly page: 'replay'; readonly id?: string | undefined; readonly theme?: Theme }
  | { readonly page: 'player' | (typeof tablePages)[number]; readonly code: string };

/** The server's own address, with any sub-path and a final slash. */
export function baseUrl(): URL {
  return new URL(document.baseURI);
}

export function currentRoute(): Route {
  const [first = '', second] = location.pathname.slice(baseUrl().pathname.length).split('/');
  if (first === 'rules' || first === 'try')
    return second ? { page: first, game: second } : { page: 'home' };
  if (first === 'replay') {
    const isWater = new URLSearchParams(location.search).get('theme') === 'water';
    return { page: first, id: second || undefined, theme: isWater ? 'water' : 'classic' };
  }
  if (first === MASK) return (history.state as Route | null) ?? { page: 'home' };
  const code = readCode(first);
  if (!code) return { page: 'home' };
  return { page: tablePages.find((page) => page === second) ?? 'player', code };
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
  history.replaceState(route, '', isMasked ? baseUrl().pathname + MASK : hrefOf(route));
}

export function goTo(route: Route): void {
  location.assign(hrefOf(route));
}
