import type { AtRule, Rule } from 'postcss';
import { list } from 'postcss';

/** In the order in which a browser applies them. */
const parts = ['translate', 'rotate', 'scale', 'transform'];

/** The variables that hold the parts must not be inherited. */
export const transformReset = `*,::before,::after{${parts.map((part) => `--old-${part}:initial`).join(';')}}`;

/** Folds `translate`, `rotate` and `scale` into `transform`. Each can still be set by itself. */
export function foldTransforms(rule: Rule): void {
  const isKeyframe = (rule.parent as AtRule).name?.endsWith('keyframes');
  const given = new Map<string, string>();
  rule.walkDecls((declaration) => {
    const { prop, value } = declaration;
    if (prop.startsWith('transition'))
      declaration.value = value.replace(/\b(translate|rotate|scale)\b/g, 'transform');
    if (!parts.includes(prop)) return;
    given.set(prop, asFunction(prop, value));
    declaration.remove();
  });
  if (given.size === 0) return;

  // A variable would jump from one keyframe to the next, so there the value is written out.
  if (!isKeyframe)
    for (const [part, value] of given)
      rule.append({ prop: `--old-${part}`, value: value || 'initial' });
  const values = parts.map(
    (part) => (isKeyframe ? given.get(part) : null) ?? `var(--old-${part}, )`,
  );
  rule.append({ prop: 'transform', value: values.join(' ').trim() || 'none' });
}

function asFunction(part: string, value: string): string {
  if (value === 'none') return '';
  return part === 'transform' ? value : `${part}(${list.space(value).join()})`;
}
