import type { AtRule, Node, Root, Rule } from 'postcss';
import { holds } from '../../src/old-browsers/condition.ts';
import { type Plan, QUERIES } from '../../src/old-browsers/plan.ts';

/** Turns each `@container` into an attribute in its rules' selectors, and says when to set it. */
export function lowerContainers(root: Root): Plan {
  const plan: Plan = { containers: [], queries: [] };
  root.walkRules((rule) => {
    if ((rule.parent as AtRule).name?.endsWith('keyframes')) return;
    noteContainer(rule, plan);
    const tests = queriesRound(rule, plan).map((index) => `[${QUERIES}~="${index}"]`);
    // The other rules gain as much weight, so that the cascade stays as it was.
    const suffix = tests.join('') || ':not(._)';
    rule.selectors = rule.selectors.map((each) => each.replace(pseudoElementOrEnd, `${suffix}$&`));
  });
  root.walkAtRules('container', (query) => void query.replaceWith(query.nodes ?? []));
  return plan;
}

const pseudoElementOrEnd = /::|:(before|after)\b|$/;

/** The indexes in the plan of the `@container` rules that this lies in. */
function queriesRound(node: Node, plan: Plan): number[] {
  const parent = node.parent as AtRule | undefined;
  if (!parent) return [];
  const outer = queriesRound(parent, plan);
  if (parent.name !== 'container') return outer;
  const [, name = '', condition = ''] = /^((?!not\b)[\w-]+)?(.*)$/s.exec(parent.params) ?? [];
  // Better that it throws here than in a browser.
  holds(condition, { width: 1, height: 1, em: 1, rem: 1 });
  const known = plan.queries.findIndex(
    (each) => each.name === name && each.condition === condition,
  );
  return [...outer, known < 0 ? plan.queries.push({ name, condition }) - 1 : known];
}

function noteContainer(rule: Rule, plan: Plan): void {
  rule.walkDecls(/^container(-type)?$/, (declaration) => {
    const [type, name = ''] = declaration.value
      .split('/')
      .map((part) => part.trim())
      .reverse();
    const hasHeight = type === 'size';
    plan.containers.push({ selector: rule.selector, name, hasHeight });
    declaration.remove();
    rule.prepend(hasHeight ? 'contain:size' : 'min-width:0');
  });
}
