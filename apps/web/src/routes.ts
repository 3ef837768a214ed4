import { readCode } from '@standoff/protocol/codes';

export type Route =
  | { readonly page: 'home' }
  | { readonly page: 'rules'; readonly game: string }
  | { readonly page: 'player' | 'narrator'; readonly code: string };

/** The server's own address, with any sub-path and a final slash. */
export function baseUrl(): URL {
  return new URL(document.baseURI);
}

export function currentRoute(): Route {
  const [first = '', second] = location.pathname.slice(baseUrl().pathname.length).split('/');
  if (first === 'rules') return second ? { page: 'rules', game: second } : { page: 'home' };
  const code = readCode(first);
  if (!code) return { page: 'home' };
  return { page: second === 'narrator' ? 'narrator' : 'player', code };
}

export function hrefOf(route: Route): string {
  const { pathname } = baseUrl();
  switch (route.page) {
    case 'home':
      return pathname;
    case 'rules':
      return `${pathname}rules/${route.game}`;
    case 'player':
      return `${pathname}${route.code}`;
    case 'narrator':
      return `${pathname}${route.code}/narrator`;
  }
}

export function goTo(route: Route): void {
  location.assign(hrefOf(route));
}
