import type { GameId } from '@standoff/rules';
import { addTranslations, catalogue } from '../locales/catalogue.ts';
import { cowboys } from './cowboys/manifest.ts';
import { diplomats } from './diplomats/manifest.ts';
import { duel } from './duel/manifest.ts';
import { heist } from './heist/manifest.ts';
import { jiangju } from './jiangju/manifest.ts';
import type { GameManifest } from './screens.ts';

/** A game that has rules but no screens fails to compile here. */
export const manifests: Record<GameId, GameManifest> = {
  duel,
  heist,
  cowboys,
  diplomats,
  jiangju,
};

addTranslations(
  import.meta.glob<object>(['./*/locales/*/*.ts', '!./*/locales/en/*'], { import: 'default' }),
);
for (const [id, { words }] of Object.entries(manifests)) catalogue(`${id}/lobby`, words);
