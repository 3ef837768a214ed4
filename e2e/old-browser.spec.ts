import { inspect } from './support/inspect.ts';
import { fixDeals } from './support/own-server.ts';
import { button, expect, giveName, PHONE, standings, TV, test } from './support/party.ts';
import { tapToTheEnd } from './support/tapping.ts';

/** Runs in the page. Chromium 87 or iOS 15 lacks each of these. */
function removeNewerBuiltIns() {
  const lacking = new Map([
    [Array.prototype, 'at findLast findLastIndex toReversed toSorted toSpliced with'],
    [Object.getPrototypeOf(Uint8Array.prototype), 'at findLast toSorted with'],
    [String.prototype, 'at isWellFormed toWellFormed'],
    [Set.prototype, 'difference intersection isSubsetOf union'],
    [Object, 'groupBy hasOwn'],
    [Map, 'groupBy'],
    [Promise, 'try withResolvers'],
    [Intl, 'Segmenter'],
    [AbortSignal, 'any timeout'],
    [URL, 'canParse parse'],
    [Crypto.prototype, 'randomUUID'],
    [HTMLDialogElement.prototype, 'close show showModal'],
    [HTMLElement.prototype, 'inert'],
    [Document.prototype, 'adoptedStyleSheets'],
    [CanvasRenderingContext2D.prototype, 'createConicGradient roundRect'],
    [window, 'requestIdleCallback structuredClone'],
  ]);
  for (const [owner, names] of lacking) for (const name of names.split(' ')) delete owner[name];
  // There, a currency keeps its two decimals unless told, so a smaller maximum is an error.
  const { NumberFormat } = Intl;
  Intl.NumberFormat = new Proxy(NumberFormat, {
    construct: (_, [tag, options]) =>
      new NumberFormat(tag, { ...(options?.currency && { minimumFractionDigits: 2 }), ...options }),
  });
}

async function oldDevice(party, viewport, path) {
  const page = await party.device(viewport);
  await page.addInitScript(removeNewerBuiltIns);
  await page.goto(path);
  return page;
}

test('with the newer built-ins removed, a TV and a phone play a match', async ({ party }) => {
  await fixDeals(party);
  const tv = await oldDevice(party, TV, './');
  await button(tv, 'Host a table').click();
  party.code = await tv.getByRole('status', { name: 'Table code' }).textContent();
  const phone = await oldDevice(party, PHONE, party.code);
  await giveName(phone, 'Ada');
  await phone.getByRole('radio', { name: 'The Heist' }).click();
  await button(phone, 'Add 2 bots').click();
  await button(phone, 'Menu').click();
  await button(phone.getByRole('dialog'), 'Close').click();
  await button(phone, 'Start The Heist').click();
  await expect(phone.locator('.phone-layout')).toBeVisible();

  await tapToTheEnd(await party.twinOf(tv, 'host'), [phone]);
  for (const [kind, page] of Object.entries({ tv, phone })) {
    await expect(standings(page)).toHaveCount(3);
    await inspect(page, kind, 'old-curtain', { brief: true, axe: false });
  }
  await button(tv, 'Wanted poster').click();
  await expect(tv.getByRole('img', { name: /^Wanted/i })).toBeVisible();
  expect(party.requests.filter((url) => url.includes('old-browsers'))).toHaveLength(6);
});

test('a new browser downloads no polyfills', async ({ party }) => {
  await party.host();
  await party.join('Ada');
  expect(party.requests.filter((url) => url.includes('old-browsers'))).toEqual([]);
});
