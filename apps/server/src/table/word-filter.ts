import {
  asteriskCensorStrategy,
  englishDataset,
  englishRecommendedTransformers,
  RegExpMatcher,
  TextCensor,
} from 'obscenity';
import type { State } from './state.ts';

const english = englishDataset.build();
/** Parts of real names that the list would refuse, such as Analise and Maximilianus. */
const PARTS_OF_NAMES = [
  'anali',
  'analí',
  'annali',
  'anush',
  'ianus',
  'dickson',
  'harshit',
  'fukuda',
];

const matcher = new RegExpMatcher({
  ...english,
  ...englishRecommendedTransformers,
  whitelistedTerms: [...(english.whitelistedTerms ?? []), ...PARTS_OF_NAMES],
});
const censor = new TextCensor().setStrategy(asteriskCensorStrategy());

export function isFiltering({ record, isPublic }: State): boolean {
  const { filter, codeHidden, approval } = record;
  return filter === 'auto' ? codeHidden || approval || isPublic : filter === 'on';
}

export function isRude(state: State, text: string): boolean {
  return isFiltering(state) && matcher.hasMatch(text);
}

/** The text as this table may show it. */
export function filtered(state: State, text: string): string {
  return isFiltering(state) ? censor.applyTo(text, matcher.getAllMatches(text)) : text;
}
