/**
 * Runs in the page, and lists what overflows, overlaps, is too small to tap or to read, or will not
 * keep still.
 */
export function layoutFaults() {
  const SMALLEST_TARGET = 43.5;
  const SMALLEST_TEXT = 11.95;
  /** Boxes may stray this far, for rounding and for tilted cards. */
  const SLACK = 2;

  /** For what is asked of every element's ancestors. */
  function onceEach(ask) {
    const answers = new Map();
    return (element) => answers.get(element) ?? answers.set(element, ask(element)).get(element);
  }

  const scope = document.querySelector('dialog[open]') ?? document.body;
  const isDrawn = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !isFoldedAway(element);
  const isSeen = (element) =>
    isDrawn(element) && !element.closest('.side-stage, [role=alert][popover]');
  const isFoldedAway = onceEach(
    (element) =>
      element !== null &&
      (getComputedStyle(element).clipPath === 'inset(50%)' || isFoldedAway(element.parentElement)),
  );
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isSeen);
  const label = (element) => element.ariaLabel ?? element.textContent.slice(0, 30);
  const boxOf = (element) => element.getBoundingClientRect();
  const scrolls = onceEach((element) => /auto|scroll/.test(getComputedStyle(element).overflowY));

  // Play never scrolls. Pages and dialogs may, and so may what else lacks the room of a big screen.
  const scrolling = [
    '[data-kind=phone] > :is(.lobby, .awards, .party-phone)',
    ...(innerWidth < innerHeight
      ? ['.lobby', '.party-stage', '.awards', '.stage-lesson', '.replay-arena']
      : []),
    ...(innerHeight < 400 ? ['.curtain', '.phone-controls', '.replay-arena'] : []),
  ];
  const mayScroll = !scope.querySelector('.screen') || scope.querySelector(scrolling.join());

  /** A box for each line of text, trimmed to the height of its letters. */
  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    const element = node.parentElement;
    const letters = Number.parseFloat(getComputedStyle(element).fontSize) * 0.75;
    const shortened = shortenedBy(element);
    return [...range.getClientRects()].map(({ left, right, top, height }) => {
      const trim = Math.max(0, height - letters) / 2;
      const box = { left, right, top: top + trim, bottom: top + height - trim };
      if (!shortened) return { element, box };
      const room = boxOf(shortened);
      return { element, box: { ...box, left: room.left, right: Math.min(right, room.right) } };
    });
  }

  /** Only a player's name may end in an ellipsis. */
  function shortenedBy(element) {
    const name = element.closest('bdi');
    return name && getComputedStyle(name).textOverflow === 'ellipsis' ? name : null;
  }

  /** What players type is held to a few lines on purpose. */
  const isClamped = (element) => getComputedStyle(element).webkitLineClamp !== 'none';

  const isText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim() !== '';
  const lines = all('*:not(svg *)')
    .flatMap(({ childNodes }) => [...childNodes])
    .filter(isText)
    .flatMap(linesOf)
    .filter(({ element, box }) => !isClamped(element) || box.top < boxOf(element).bottom);
  const withBox = (element) => ({ element, box: boxOf(element) });
  const targets = all(':is(button, a, input):not([inert] *)').map(withBox);
  // A fallen disc is turned, which makes its box larger than it looks.
  const discs = all('.seat:not([data-state=down]) .seat-disc .portrait-disc').map(withBox);

  const faults = new Set();
  const report = (fault, ...elements) =>
    faults.add(`${fault}: ${elements.map(label).join(' and ')}`);

  function leaves(box, { left, right, top, bottom }, { mayRunDown }) {
    if (box.left < left - SLACK || box.right > right + SLACK) return true;
    return !mayRunDown && (box.top < top - SLACK || box.bottom > bottom + SLACK);
  }

  /** The part of a box that the scrolling lists around it show. */
  function inSight({ element, box }) {
    let { top, bottom } = box;
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (!scrolls(outer)) continue;
      top = Math.max(top, boxOf(outer).top);
      bottom = Math.min(bottom, boxOf(outer).bottom);
    }
    return { element, box: { left: box.left, right: box.right, top, bottom } };
  }

  const screen = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
  for (const { element, box } of [...lines, ...targets, ...discs])
    if (leaves(box, screen, { mayRunDown: mayScroll })) report('off the screen', element);

  // Words must stay inside the nearest thing that is drawn round them, or that would cut them.
  for (const { element, box } of lines) {
    let frame = element;
    for (; frame !== scope; frame = frame.parentElement) {
      const { backgroundColor, overflowX, display } = getComputedStyle(frame);
      const isFrame = backgroundColor !== 'rgba(0, 0, 0, 0)' || overflowX !== 'visible';
      if (isFrame && display !== 'inline' && display !== 'contents') break;
    }
    if (leaves(box, boxOf(frame), { mayRunDown: scrolls(frame) || frame === scope }))
      report('spills over', element);
  }

  // Only a name far wider than most, such as twelve Ws, may be cut short in the ring.
  const WIDEST_NAME_EMS = 7;
  for (const name of all('.seat-name')) {
    const ems = name.scrollWidth / Number.parseFloat(getComputedStyle(name).fontSize);
    if (name.scrollWidth > name.clientWidth + 1 && ems < WIDEST_NAME_EMS) report('cut short', name);
  }

  for (const element of all('.lobby, .party-stage, .curtain'))
    if (!mayScroll && element.scrollHeight > element.clientHeight + SLACK)
      faults.add(`scrolls: ${element.className}`);

  const pane = scope === document.body ? document.documentElement : scope;
  if (pane.scrollWidth > pane.clientWidth + SLACK) faults.add('scrolls sideways');

  for (const { element, box } of targets)
    if (Math.min(box.width, box.height) < SMALLEST_TARGET) report('too small to tap', element);

  /** What an element's own transforms, and those of all that it lies in, do to it. */
  const transformOf = onceEach((element) => {
    if (element === null) return new DOMMatrix();
    const { rotate, scale, transform } = getComputedStyle(element);
    const [across, down = across] = scale === 'none' ? [1] : scale.split(' ').map(Number);
    return transformOf(element.parentElement)
      .rotate(Number.parseFloat(rotate) || 0)
      .scale(across, down)
      .multiply(new DOMMatrix(transform));
  });

  /** The size of an element's letters on the glass. Squeezed either way, they count as smaller. */
  function drawnSize(element, pseudo) {
    const { a, b, c, d } = element.getScreenCTM?.() ?? transformOf(element);
    const zoom = element instanceof SVGElement ? 1 : element.currentCSSZoom;
    const size = Number.parseFloat(getComputedStyle(element, pseudo).fontSize);
    return size * zoom * Math.min(Math.hypot(a, b), Math.hypot(c, d));
  }

  function hasWords(element, pseudo) {
    if (pseudo) return !/^(none|normal|"")$/.test(getComputedStyle(element, pseudo).content);
    return (
      element.matches('input:not(.overlaid, [type=range])') || [...element.childNodes].some(isText)
    );
  }

  const isPhoneSized = Math.min(innerWidth, innerHeight) < 500;
  for (const element of isPhoneSized ? [...scope.querySelectorAll('*')].filter(isDrawn) : []) {
    for (const pseudo of [null, '::before', '::after']) {
      if (!hasWords(element, pseudo)) continue;
      const size = drawnSize(element, pseudo);
      if (size < SMALLEST_TEXT) report(`too small to read, at ${size.toFixed(1)} px`, element);
    }
  }

  if (matchMedia('(prefers-reduced-motion)').matches)
    for (const { playState, effect } of document.getAnimations())
      if (playState === 'running') report('moves in spite of reduced motion', effect.target);

  function meet(a, b) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return Math.min(across, down) > SLACK;
  }

  /** A seat's parts are pinned to one another, and a control lies over its own words. */
  const ownerOf = (element) =>
    element.closest('.seat') ?? element.closest('button, a, label') ?? element;
  /** Lessons, bangs and speech are meant to cover the table, and a sheet scrolls under its title. */
  const layerOf = (element) =>
    element.closest('.phone-lesson, .pause-notice, .burst, .bubble, .gallery, .sheet, .phone-quip');
  const parts = [...lines, ...targets, ...discs].map(inSight).map(({ element, box }) => ({
    box,
    owner: ownerOf(element),
    layer: layerOf(element),
    // A seat's button is unseen, so only another control can be in its way.
    isUnseen: element.matches('.seat-pick'),
    isControl: element.matches('button, a, input'),
  }));
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1)) {
      if (one.owner === other.owner || one.layer !== other.layer) continue;
      if ((one.isUnseen || other.isUnseen) && !(one.isControl && other.isControl)) continue;
      if (meet(one.box, other.box)) report('overlap', one.owner, other.owner);
    }
  }
  return [...faults];
}
