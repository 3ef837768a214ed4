/**
 * Runs in the page. It keeps back what the server says until it is asked for, so that nothing but a
 * tap can change the screen. It notes what leaves the page, and whatever a control shows of itself.
 */
export function installRig(names) {
  // The first byte of a Colyseus frame.
  const [REQUEST, REPLY] = [21, 22];
  const CONTROL = 'button, a[href], summary, [type=checkbox], [type=radio]';
  const rig = { deeds: [], clicks: 0, clicked: null };
  globalThis.rig = rig;

  const held = [];
  let unanswered = 0;
  let onReply = null;
  let isHolding = false;
  globalThis.WebSocket = class extends WebSocket {
    send(frame) {
      const bytes = new Uint8Array(frame.buffer ? frame.slice() : frame);
      const words = String.fromCharCode(...bytes).match(/[a-z]{3,}/gi) ?? [];
      if (bytes[0] === REQUEST) {
        unanswered++;
        if (!words.includes('ping') && !words.includes('contribute'))
          rig.deeds.push(`sent ${words.join(' ')}`);
      }
      super.send(frame);
    }

    set onmessage(hear) {
      this.addEventListener('message', (event) => {
        const isReply = new Uint8Array(event.data)[0] === REPLY;
        if (isReply) unanswered--;
        if (isHolding && !isReply) held.push(() => hear(event));
        else hear(event);
        if (isReply) onReply?.();
      });
    }
  };

  /** The page's clock stands still, so this waits by a means that needs none. */
  function nextTask() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
  }

  rig.rest = async () => {
    while (unanswered > 0) await new Promise((resolve) => (onReply = resolve));
    for (let renders = 0; renders < 3; renders++) await nextTask();
  };

  /** A poster has yet to be painted, or the words of the chosen language have yet to be shown. */
  rig.isLoading = () =>
    document.querySelector('.wanted:empty') !== null ||
    !document.documentElement.lang.startsWith(localStorage.getItem('standoff.language') ?? '');

  /** Shows all that has happened at the table; or, given a selector, only until that has gone. */
  rig.catchUp = async (untilGone) => {
    isHolding = true;
    // This makes the page ping, and the reply comes after all that the server sent before it.
    dispatchEvent(new Event('online'));
    await rig.rest();
    while (held.length > 0 && (!untilGone || document.querySelector(untilGone))) {
      held.shift()();
      if (untilGone) await nextTask();
    }
    await rig.rest();
  };

  /** Controls that differ only in a name or a number are one control. */
  function labelOf(control) {
    const group = control.type === 'radio' && control.closest('fieldset');
    const prefix = group
      ? `${group.ariaLabel ?? group.ariaLabelledByElements?.[0].textContent}: `
      : '';
    const text = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    return `${prefix}${text}`
      .replace(/[\u2066-\u2069]/g, '')
      .replace(new RegExp(`\\b(${names.join('|')})\\b`, 'g'), '@')
      .replace(/\d[\d,]*/g, '#')
      .trim();
  }

  /** Scrolls to a control, and gives the middle of it, unless something else lies over that. */
  function pointOn(control) {
    control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    return control.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
  }

  function openControls(within) {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    return [...(dialog ?? document).querySelectorAll(CONTROL)].filter(
      (one) => (dialog || one.closest(within)) && !one.matches(':disabled, [aria-disabled]'),
    );
  }

  rig.labels = (within) => [...new Set(openControls(within).filter(pointOn).map(labelOf))];

  rig.aimAt = (within, label) => {
    rig.target = openControls(within).find((one) => labelOf(one) === label && pointOn(one));
    return rig.target && pointOn(rig.target);
  };

  rig.isDisabledAt = ({ x, y }) => Boolean(document.elementFromPoint(x, y)?.closest(':disabled'));

  const stateOf = (one) =>
    [labelOf(one), one.ariaPressed, one.ariaExpanded, one.checked, one.closest('[open]') && 'open']
      .filter((part) => part)
      .join(' ');
  const states = () => [...document.querySelectorAll(CONTROL)].map(stateOf);

  /** Until `rig.stopWatching`, a control that changes is a deed, even if it changes back at once. */
  rig.watch = () => {
    const before = states();
    const compare = () => {
      const now = states();
      const change = now.find((state, place) => state !== before[place]);
      if (change || now.length < before.length) rig.deeds.push(`showed ${change ?? 'less'}`);
    };
    const observer = new MutationObserver(compare);
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    rig.stopWatching = () => {
      compare();
      observer.disconnect();
    };
  };

  addEventListener('click', () => rig.clicks++, true);
  // Only a click that was not dropped comes back up to the window.
  addEventListener('click', (event) => {
    rig.clicked = event.composedPath().find((node) => node.matches?.(CONTROL)) ?? null;
    if (!rig.clicked?.href) return;
    event.preventDefault();
    rig.deeds.push(`opened ${rig.clicked.pathname}`);
  });
  navigation.addEventListener('navigate', (event) => {
    if (!event.destination.sameDocument) event.preventDefault();
  });
}
