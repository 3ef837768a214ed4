/** What is too new for the floor, and yet does no harm there. */
export const tolerated = new Set([
  // These have polyfills, in src/old-browsers.
  '.showModal()',
  '::backdrop',
  'AbortSignal.timeout',
  'Intl.Segmenter',
  'URL.canParse',

  // The code that uses these first asks whether they are there.
  'cancelIdleCallback',
  'document.adoptedStyleSheets',
  'navigator.canShare',
  'navigator.connection',
  'navigator.share',
  'navigator.userAgentData',
  'navigator.vibrate',
  'navigator.wakeLock',
  'requestIdleCallback',

  // React and Colyseus hold these, for features that we do not use.
  '.startViewTransition()',
  'WebTransport',

  // Without these, the page only looks plainer.
  '-webkit-touch-callout',
  '::-moz-range-thumb',
  '::-webkit-slider-thumb',
  'align-content: safe',
  'contain',
  'cursor: default',
  'cursor: not-allowed',
  'cursor: pointer',
  'font-size-adjust',
  'font-synthesis-weight',
  'overscroll-behavior',
  'text-autospace',
  'text-wrap',
]);
