declare module 'css-has-pseudo/browser' {
  export default function cssHasPseudo(
    document: Document,
    options: { forcePolyfill: boolean; observedAttributes: string[] },
  ): void;
}
