// One stylesheet, in the body, takes the place of all those in the head.
function turnOffStylesheets(): void {
  for (const link of document.head.querySelectorAll('link[rel=stylesheet]'))
    link.setAttribute('media', 'not all');
}

turnOffStylesheets();
new MutationObserver(turnOffStylesheets).observe(document.head, { childList: true });

// Without this, wicg-inert adds an inline style, which the content security policy forbids.
document.head.append(Object.assign(document.createElement('link'), { id: 'inert-style' }));
