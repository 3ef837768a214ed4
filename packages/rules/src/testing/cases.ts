import { expect, it } from 'vitest';
import { type Game, parseScript, playScript } from '../engine/index.ts';

/** One test for each named script in a JSON Lines text. */
export function namedCases(game: Game, jsonLines: string): void {
  const scripts = jsonLines
    .trim()
    .split('\n')
    .map((line) => parseScript(JSON.parse(line)));
  for (const script of scripts) {
    it(script.name ?? 'an unnamed script', () => {
      expect(playScript(game, script).result).toEqual(script.expect);
    });
  }
}
