import type { Identifier } from '@mdn/browser-compat-data';
import postcss from 'postcss';
import selectorParser from 'postcss-selector-parser';
import valueParser from 'postcss-value-parser';
import { compat, isTooNew } from './support.ts';
import { tolerated } from './tolerated.ts';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

/** MDN has no entry for each unit. */
const oldUnits = /^(|%|px|r?em|ex|ch|v(w|h|min|max)|cm|mm|in|pt|fr|m?s|deg|rad|turn|dppx|x)$/;

/** What a stylesheet uses that a browser at the floor lacks. */
export function styleFaults(css: string): string[] {
  const faults = new Set<string>();
  const check = (name: string, feature: Identifier | undefined): void => {
    if (isTooNew(feature)) faults.add(name);
  };
  const root = postcss.parse(css);
  root.walkAtRules(({ name }) => check(`@${name}`, atRules?.[name]));
  root.walkRules(({ selector }) => {
    selectorParser()
      .astSync(selector)
      .walkPseudos(({ value, nodes }) => {
        check(value, selectors?.[value.replace(/^:+/, '')]);
        if (value.startsWith(':nth') && / of\b/.test(String(nodes))) faults.add(`${value}(… of …)`);
      });
  });
  root.walkDecls(({ prop, value }) => {
    check(prop, properties?.[prop]);
    if (faults.has(prop)) return;
    valueParser(value.replace(/url\(.*?\)/g, '')).walk((node) => {
      if (node.type === 'function') check(`${node.value}()`, functionNamed(node.value));
      if (node.type !== 'word') return;
      check(`${prop}: ${node.value}`, properties?.[prop]?.[node.value]);
      const length = valueParser.unit(node.value);
      if (length && !oldUnits.test(length.unit)) faults.add(`the unit ${length.unit}`);
    });
  });
  return [...faults].filter((fault) => !tolerated.has(fault));
}

function functionNamed(name: string): Identifier | undefined {
  if (name === 'linear') return types?.['easing-function']?.['linear-function'];
  return types?.[name] ?? types?.color?.[name] ?? types?.image?.[name];
}
