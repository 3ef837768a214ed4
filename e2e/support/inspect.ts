import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { languages } from '../../apps/web/src/locales/languages.ts';
import { layoutFaults } from './layout-faults.ts';

/** Set to a folder to keep a picture of every screen in English, and of every fault. */
const shots = process.env.STANDOFF_SHOTS;

const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

const upright = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
];
const wide = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
/** A laptop at 200% zoom. The stage is sized by its window, so zoom leaves it as it is. */
const zoomed = { width: 640, height: 360 };

/** Someone has set their browser's font size to 150%. */
const largeText = upright.map((size) => ({ ...size, fontSize: '150%' }));

/** The tightest for words comes first. */
const everySize = { phone: [...upright, ...largeText, zoomed, ...wide], tv: [...wide, ...upright] };
const usualSizes = { phone: upright, tv: wide.slice(0, 1) };

const everyLanguage = Object.keys(languages);
/** How many screens each page has had inspected, so that the languages take turns. */
const inspections = new WeakMap();

/**
 * Checks a page, a `phone` or a `tv`, as it stands: its layout, and then axe. Being `brief` keeps to
 * English and to the usual sizes of that kind, and being `narrow` to the smallest phone, in every
 * language. The page is left in English.
 */
export async function inspect(
  page,
  kind,
  name,
  { axe = true, brief = false, narrow = false } = {},
) {
  const before = page.viewportSize();
  await page.evaluate(`globalThis.layoutFaults ??= ${layoutFaults}`);
  // Painting is most of the cost, and a layout needs none.
  const opacity = await setOpacity(page, shots ? '' : '0');
  const faults = [];
  const plan = brief
    ? briefPlan(kind)
    : narrow
      ? [inEveryLanguage(upright[0])]
      : fullPlan(page, kind);
  for (const { size, spoken } of plan) {
    const { width, height, fontSize = '' } = size;
    await page.setViewportSize({ width, height });
    for (const language of spoken) {
      const found = await page.evaluate(faultsIn, {
        language,
        tag: languages[language].tag,
        fontSize,
      });
      const place = `${name}-${kind}-${width}${fontSize && '-large'}-${language}`;
      faults.push(...found.map((fault) => `${place}: ${fault}`));
      if (shots && (language === 'en' || found.length > 0))
        await page.screenshot({ path: join(shots, `${place}.png`), caret: 'initial' });
    }
  }
  await page.setViewportSize(before);
  expect.soft(faults, `the layout of ${name}`).toEqual([]);
  if (axe) {
    // It checks the contrast only of what can be seen.
    await setOpacity(page, '');
    expect.soft(await axeFindings(page), `axe on ${name}`).toEqual([]);
  }
  await setOpacity(page, opacity);
}

function inEveryLanguage(size) {
  return { size, spoken: [...everyLanguage.filter((each) => each !== 'en'), 'en'] };
}

function briefPlan(kind) {
  return usualSizes[kind].map((size) => ({ size, spoken: ['en'] }));
}

/**
 * Every size, with the tightest in every language. The others are in every language in a long run,
 * or when pictures are kept, and otherwise in one. Large text is always in one.
 */
function fullPlan(page, kind) {
  const count = inspections.get(page) ?? 0;
  inspections.set(page, count + 1);
  const inTurn = everyLanguage[count % everyLanguage.length];
  const [tightest, ...others] = everySize[kind];
  const isWhole = process.env.STANDOFF_LONG || shots;
  return [
    ...others.map((size) => ({
      size,
      spoken: isWhole && !size.fontSize ? everyLanguage : [inTurn],
    })),
    inEveryLanguage(tightest),
  ];
}

/** Gives what it was. */
function setOpacity(page, opacity) {
  return page.evaluate((value) => {
    const { style } = document.documentElement;
    const before = style.opacity;
    style.opacity = value;
    return before;
  }, opacity);
}

/** Runs in the page, which follows a choice of language that is made in another tab. */
async function faultsIn({ language, tag, fontSize }) {
  const MOST_TICKS = 4_000;
  const TRIES = 10;
  const tick = () => new Promise((done) => setTimeout(done));
  const frame = () => new Promise((done) => requestAnimationFrame(done)).then(tick);

  document.documentElement.style.fontSize = fontSize;
  localStorage.setItem('standoff.language', language);
  dispatchEvent(new StorageEvent('storage'));
  for (let ticks = 0; ticks === 0 || document.documentElement.lang !== tag; ticks++) {
    if (ticks > MOST_TICKS) return [`the page never turned to ${language}`];
    await tick();
  }
  await document.fonts.ready;
  // A ring measures itself in one frame and is redrawn after it, so a fault counts only if it stays.
  for (let tries = 1; ; tries++) {
    await frame();
    const faults = layoutFaults();
    if (faults.length === 0 || tries === TRIES) return faults;
  }
}

async function axeFindings(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axeSource);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}
