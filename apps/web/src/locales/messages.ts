/** A catalogue, or a part of one. The places of a list count as its keys. */
export type Messages = string | { readonly [key: string]: Messages | undefined };

export type Values = Readonly<Record<string, string | number>>;

/** `over` where it has words, and `under` elsewhere. A list stays a list. */
export function overlay(
  under: Messages | undefined,
  over: Messages | undefined,
): Messages | undefined {
  if (typeof under !== 'object' || typeof over !== 'object') return over ?? under;
  const merged = Object.assign(Array.isArray(under) ? [] : {}, under);
  for (const [key, part] of Object.entries(over)) {
    Object.assign(merged, { [key]: overlay(under[key], part) });
  }
  return merged;
}

export function mapTexts(
  messages: Messages | undefined,
  change: (text: string) => string,
): Messages | undefined {
  if (typeof messages !== 'object') return messages && change(messages);
  const changed = Array.isArray(messages) ? [] : {};
  for (const [key, part] of Object.entries(messages)) {
    Object.assign(changed, { [key]: mapTexts(part, change) });
  }
  return changed;
}

/** What is at a dotted key, such as `lobby.start`. */
export function find(messages: Messages | undefined, key: string): Messages | undefined {
  return key
    .split('.')
    .reduce(
      (branch, part) =>
        typeof branch === 'object' && Object.hasOwn(branch, part) ? branch[part] : undefined,
      messages,
    );
}

/** The text at a key, in the plural form for `count`, with each `{{name}}` filled in. */
export function phrase(
  messages: Messages | undefined,
  key: string,
  values: Values,
  plurals: Intl.PluralRules,
): string | undefined {
  const forms = typeof values.count === 'number' ? [plurals.select(values.count), 'other'] : [];
  const text = [...forms.map((form) => `${key}_${form}`), key]
    .map((candidate) => find(messages, candidate))
    .find((found) => typeof found === 'string');
  // In one pass, so that a player called "{{name}}" stays that.
  return text?.replace(
    /{{(\w+)}}/g,
    (placeholder, name: string) => `${values[name] ?? placeholder}`,
  );
}
