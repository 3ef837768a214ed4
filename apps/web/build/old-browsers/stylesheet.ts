import isPseudoClass from '@csstools/postcss-is-pseudo-class';
import mediaMinMax from '@csstools/postcss-media-minmax';
import hasPseudoClass from 'css-has-pseudo';
import { Features, transform } from 'lightningcss';
import postcss from 'postcss';
import selectorNot from 'postcss-selector-not';
import type { Plan } from '../../src/old-browsers/plan.ts';
import { floor } from '../floor/support.ts';
import { lowerContainers } from './containers.ts';
import { foldTransforms, transformReset } from './transforms.ts';
import { lowerValues } from './values.ts';

/** A stylesheet for browsers at the floor, and what it leaves for their script to do. */
export async function oldStylesheet(modern: string): Promise<{ css: string; plan: Plan }> {
  const { code } = transform({
    filename: 'old-browsers.css',
    code: Buffer.from(modern),
    minify: true,
    targets: { chrome: floor.chrome << 16, ios_saf: floor.safari_ios << 16 },
    // What it makes of these is itself too new, or changes their weight.
    exclude: Features.MediaQueries | Features.IsSelector | Features.NotSelectorList,
  });
  let css = code.toString().replaceAll(':focus-visible', ':focus');
  // One at a time, since the last hides a selector from any that come after it.
  for (const plugin of [
    mediaMinMax(),
    isPseudoClass(),
    selectorNot(),
    hasPseudoClass({ preserve: false }),
  ]) {
    ({ css } = await postcss(plugin).process(css, { from: undefined }));
  }
  const root = postcss.parse(css);
  lowerValues(root);
  root.walkRules(foldTransforms);
  const plan = lowerContainers(root);
  return { css: transformReset + root.toString(), plan };
}
