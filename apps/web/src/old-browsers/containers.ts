import { type Box, holds } from './condition.ts';
import { type Container, type Plan, QUERIES } from './plan.ts';

/** What an element's containers make of it. */
interface Scope {
  readonly answers: readonly boolean[];
  readonly tokens: string;
  readonly width: number;
  readonly height: number;
}

/** Gives every element the answers to its container queries, and its units. Returns the containers. */
export function measureContainers({ containers, queries }: Plan): Element[] {
  const found = new Map<Element, Container>();
  for (const container of containers)
    for (const element of document.querySelectorAll(container.selector))
      found.set(element, container);

  function enter(element: Element, { name, hasHeight }: Container, outer: Scope): Scope {
    const box = boxOf(element);
    const answers = queries.map((query, index) =>
      [name, ''].includes(query.name) ? holds(query.condition, box) : !!outer.answers[index],
    );
    const tokens = answers.flatMap((answer, index) => (answer ? [index] : [])).join(' ');
    return { answers, tokens, width: box.width, height: hasHeight ? box.height : outer.height };
  }

  // From the top down, since a container's size may depend on the answers of those round it.
  function visit(element: Element, outer: Scope): void {
    if ((element.getAttribute(QUERIES) ?? '') !== outer.tokens)
      element.setAttribute(QUERIES, outer.tokens);
    const container = found.get(element);
    const scope = container ? enter(element, container, outer) : outer;
    if (container) setUnits(element, '--inner', scope);
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
      if (container) setUnits(child, '--outer', scope);
      visit(child, scope);
    }
  }

  const page = { answers: [], tokens: '', width: innerWidth, height: innerHeight };
  for (const prefix of ['--inner', '--outer', '--window'])
    setUnits(document.documentElement, prefix, page);
  visit(document.body, page);
  return [...found.keys()];
}

function boxOf(element: Element): Box {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom, fontSize } =
    getComputedStyle(element);
  const px = Number.parseFloat;
  return {
    width: element.clientWidth - px(paddingLeft) - px(paddingRight),
    height: element.clientHeight - px(paddingTop) - px(paddingBottom),
    em: px(fontSize),
    rem: px(getComputedStyle(document.documentElement).fontSize),
  };
}

function setUnits(element: Element, prefix: string, { width, height }: Scope): void {
  const { style } = element as HTMLElement;
  style.setProperty(`${prefix}-w`, `${width / 100}px`);
  style.setProperty(`${prefix}-h`, `${height / 100}px`);
}
