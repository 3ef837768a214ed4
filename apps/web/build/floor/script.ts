import type { Identifier } from '@mdn/browser-compat-data';
import { parseSync, Visitor } from 'vite';
import { compat, isTooNew } from './support.ts';
import { tolerated } from './tolerated.ts';

const api: Record<string, Identifier> = compat.api;
const builtins: Record<string, Identifier> = compat.javascript.builtins ?? {};

/** core-js brings the rest of the language's own library. */
const unfilled = ['Intl', 'Temporal', 'Atomics', 'WeakRef', 'Float16Array', 'SharedArrayBuffer'];

const globals = new Map<string, Identifier | undefined>([
  ...Object.entries(api),
  ...unfilled.map((name) => [name, builtins[name]] as const),
  ['document', api.Document],
  ['navigator', api.Navigator],
  ['crypto', api.Crypto],
  ['window', api.Window],
]);

/** A call says nothing of its object's type, so only a name that no old interface has will tell. */
const newMethods = (() => {
  const members = [...Object.values(api), ...Object.values(builtins)].flatMap(Object.entries);
  const old = new Set(members.filter(([, each]) => !isTooNew(each)).map(([name]) => name));
  const ofThePage = Object.entries(api).filter(([name]) =>
    /(Element|Document|Node|2D)$/.test(name),
  );
  const names = ofThePage.flatMap(([, each]) => Object.keys(each));
  return new Set(names.filter((name) => !old.has(name)));
})();

/**
 * What a built script uses that a browser at the floor lacks. The build has lowered all the syntax
 * that it can, and shortened local names, so that a long name is a global.
 */
export function scriptFaults(code: string): string[] {
  const faults = new Set<string>();
  const check = (name: string, feature: Identifier | undefined): void => {
    if (isTooNew(feature)) faults.add(name);
  };
  let depth = 0;
  const [enter, leave] = [() => void depth++, () => void depth--];

  new Visitor({
    FunctionDeclaration: enter,
    FunctionExpression: enter,
    ArrowFunctionExpression: enter,
    'FunctionDeclaration:exit': leave,
    'FunctionExpression:exit': leave,
    'ArrowFunctionExpression:exit': leave,
    AwaitExpression() {
      if (depth === 0) faults.add('await outside a function');
    },
    MemberExpression({ object, property }) {
      if (object.type !== 'Identifier' || property.type !== 'Identifier') return;
      const owner = globals.get(object.name);
      if (isTooNew(owner)) return void faults.add(object.name);
      const member = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      check(`${object.name}.${property.name}`, member);
    },
    NewExpression({ callee }) {
      if (callee.type === 'Identifier') check(callee.name, globals.get(callee.name));
    },
    CallExpression({ callee, arguments: [first, second], optional }) {
      const textOf = (node?: { start: number; end: number }): string =>
        node ? code.slice(node.start, node.end) : '';
      if (callee.type === 'Identifier') {
        check(callee.name, api[callee.name] ?? api.Window?.[callee.name]);
        // The build writes a pattern that is too new as a call, which throws when it is reached.
        if (callee.name === 'RegExp' && /^.[a-z]*v[a-z]*.$/.test(textOf(second)))
          faults.add('the v flag of a regular expression');
        if (callee.name === 'matchMedia' && /[<>]/.test(textOf(first)))
          faults.add(`a range in matchMedia(${textOf(first)}): use min- or max-`);
      } else if (callee.type === 'MemberExpression' && !optional) {
        const name = textOf(callee.property);
        if (newMethods.has(name)) faults.add(`.${name}()`);
        if (
          /^(querySelector|matches|closest)/.test(name) &&
          /:(has|is|where)\(/.test(textOf(first))
        )
          faults.add(`the selector ${textOf(first)}`);
      }
    },
  }).visit(parseSync('chunk.js', code).program);

  if (/\(\?<[=!]/.test(code)) faults.add('a lookbehind in a regular expression');
  return [...faults].filter((fault) => !tolerated.has(fault));
}
