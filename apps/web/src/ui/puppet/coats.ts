/** Past the sixteenth player they come round again, on other heads. */
const coats = [
  '#ffc93c',
  '#6cc6ff',
  '#ff7a5c',
  '#7fdc72',
  '#c9a0ff',
  '#ff9fcb',
  '#4fe0cf',
  '#ffa53d',
  '#f4efe4',
  '#93a4ff',
  '#d9e85a',
  '#9fe3f0',
  '#d9a679',
  '#f07ff0',
  '#4fc08d',
  '#b9bfc9',
] as const;

export function colourOf(look: number): string {
  return coats[look % coats.length] ?? coats[0];
}
