// A tap counts only on what its owner could see as the finger came down. This drops the others, for
// every control on the page: the second half of a double tap or a double press, a key that is held,
// and a tap whose control was replaced under it.
import './stray-taps.css';

/** Nobody sees a change and answers it in less. The second half of a double tap comes sooner. */
export const GLANCE_MS = 400;
/** What shows this soon after a tap is what the tap asked for. */
const ANSWER_MS = 50;
/** How far the second half of a double tap may wander from the first, in pixels. */
const WOBBLE = 20;

const CONTROL = 'button, a, summary, [type="checkbox"], [type="radio"]';
/** A barred control did nothing, and in a race the very next tap on it may be the one that wins. */
const TAKES_EVERY_TAP = '[data-repeatable], [aria-disabled="true"]';

/** A use of a control. A screen reader's has neither a `patch` of the screen nor a `key`. */
interface Use {
  readonly control: Element;
  readonly at: number;
  readonly patch: DOMRect | null;
  readonly key: string | null;
}

/** A variable on the root would be simpler, but each tap would then restyle the whole page. */
let shieldPlace: CSSStyleSheet | undefined;
let lastUse: Use | null = null;
let shieldTimer: number | undefined;
/** The finger or key that has come down, and may yet cause a click. */
let finger: { readonly on: Element | null; readonly isStray: boolean } | null = null;
let key: { readonly name: string; readonly isStray: boolean } | null = null;

/** It listens on the window, on the way down, so that it hears each event before any control does. */
export function dropStrayTaps(): void {
  // The shield is only for looks, so an older Safari goes without.
  if (document.adoptedStyleSheets) {
    shieldPlace = new CSSStyleSheet();
    document.adoptedStyleSheets = [shieldPlace];
  }
  addEventListener('pointerdown', onPointerDown, true);
  // Or a stray press would take the focus, and with it an "are you sure?".
  addEventListener('mousedown', (event) => finger?.isStray && drop(event), true);
  addEventListener('pointercancel', () => (finger = null), true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('keyup', onKeyUp, true);
  addEventListener('click', onClick, true);
}

export function isAnsweringATap(): boolean {
  return lastUse !== null && performance.now() - lastUse.at < ANSWER_MS;
}

function onPointerDown(event: PointerEvent): void {
  const patch = recentUse(event)?.patch;
  finger = { on: controlOf(event), isStray: Boolean(patch && isWithin(patch, event)) };
  key = null;
  if (finger.isStray) event.stopPropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  // A browser that fills in a form sends a press with no key.
  if (!event.key) return;
  const name = event.key.toLowerCase();
  const earlier = event.repeat ? lastUse : recentUse(event);
  key = { name, isStray: earlier?.key === name };
  finger = null;
  if (key.isStray) drop(event);
  else if (lastUse?.key && name !== 'shift') note(null);
}

function onKeyUp(event: KeyboardEvent): void {
  // Only Space has yet to click: it does so as it comes up.
  if (event.key !== ' ') key = null;
  else if (key?.isStray) drop(event);
}

function onClick(event: MouseEvent): void {
  // A click that counts no presses was made by a key or a screen reader.
  if (event.detail === 0) finger = null;
  const control = controlOf(event);
  if (control && isStray(control, event)) drop(event);
  else if (control) note(describeUse(control, event));
  finger = null;
  key = null;
}

function describeUse(control: Element, click: MouseEvent): Use | null {
  // An arrow "clicks" each radio button that it comes to.
  if (control.matches(TAKES_EVERY_TAP) || key?.name.startsWith('arrow')) return null;
  const patch = finger && patchRound(control, click);
  return { control, at: click.timeStamp, patch, key: key?.name ?? null };
}

function isStray(control: Element, click: MouseEvent): boolean {
  // A touch screen gives its click to whatever is there as the finger lifts.
  if (finger) return finger.isStray || (finger.on !== null && finger.on !== control);
  return !key && recentUse(click)?.control === control;
}

function recentUse({ timeStamp }: Event): Use | null {
  return lastUse && timeStamp - lastUse.at < GLANCE_MS ? lastUse : null;
}

/** Remembers a use, and says on the root element for as long as a repeat of it would be dropped. */
function note(use: Use | null): void {
  const root = document.documentElement;
  const lowerShield = (): void => root.removeAttribute('data-just-used');
  lastUse = use;
  clearTimeout(shieldTimer);
  lowerShield();
  if (use?.patch) {
    const { top, right, bottom, left } = use.patch;
    const inset = `${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px`;
    shieldPlace?.replaceSync(`body::before, dialog::before { --tapped: ${inset} }`);
  }
  const means = use?.patch ? 'pointer' : use?.key;
  if (!means) return;
  root.setAttribute('data-just-used', means);
  shieldTimer = window.setTimeout(lowerShield, GLANCE_MS);
}

/** The control's own box, and a little more if it was tapped near an edge. */
function patchRound(control: Element, { clientX, clientY }: MouseEvent): DOMRect {
  const box = control.getBoundingClientRect();
  const left = Math.min(box.left, clientX - WOBBLE);
  const top = Math.min(box.top, clientY - WOBBLE);
  const right = Math.max(box.right, clientX + WOBBLE);
  const bottom = Math.max(box.bottom, clientY + WOBBLE);
  return new DOMRect(left, top, right - left, bottom - top);
}

function isWithin(
  { top, right, bottom, left }: DOMRect,
  { clientX, clientY }: MouseEvent,
): boolean {
  return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
