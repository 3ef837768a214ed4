// Gives an old browser its polyfills, and says why when the client cannot start.
// It is not compiled, so it keeps to syntax that any browser reads.

/** The newest things that the client needs, from Chrome 111, Safari 16.4 and Firefox 125. */
function needsNoHelp() {
  return (
    'toSorted' in Array.prototype &&
    'Segmenter' in Intl &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
    matchMedia('(width >= 0px)').matches
  );
}

/** These came with Chrome 87 and Safari 15. */
function canBeHelped() {
  return 'BigInt64Array' in window && 'ListFormat' in Intl && CSS.supports('inset', '0');
}

/** Written into the page, so that both have loaded before the client starts. */
function loadHelp(files) {
  document.write('<link rel="stylesheet" href="', files.oldStyles, '">');
  document.write('<script src="', files.oldScript, '"></script>');
}

/** The notices are gone once the client has started. */
function showNotice(id) {
  if (document.getElementById(id)) document.getElementById(id).removeAttribute('hidden');
}

function onError(event) {
  if (event.target === window || event.target.tagName === 'SCRIPT') showNotice('not-loaded');
}

if (canBeHelped()) {
  if (!needsNoHelp()) loadHelp(document.currentScript.dataset);
  window.addEventListener('error', onError, true);
} else {
  showNotice('too-old');
  // With no root, the client does not try to start.
  document.getElementById('root').removeAttribute('id');
}
