// A script of its own, which check-browser.js loads before the client, and only in an old browser.
import './stylesheets.ts';
import 'core-js/stable';
import 'unicode-segmenter/intl-polyfill';
import 'wicg-inert';
import cssHasPseudo from 'css-has-pseudo/browser';
import dialogPolyfill from 'dialog-polyfill';
import { follow } from './follow.ts';
import type { Plan } from './plan.ts';

declare const STYLE_PLAN: Plan;
/** Those that the stylesheet's selectors name. */
declare const STYLED_ATTRIBUTES: string[];

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

// The polyfill must be told of each dialog, and then gives it a `showModal` of its own.
if (!('showModal' in document.createElement('dialog'))) {
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}

cssHasPseudo(document, { forcePolyfill: true, observedAttributes: STYLED_ATTRIBUTES });
follow(STYLE_PLAN);
