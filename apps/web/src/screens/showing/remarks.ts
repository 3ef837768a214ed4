import type { PlayerView, TableView } from '@standoff/protocol';
import type { Words } from '@standoff/rules';
import type { Heard } from '../../connection/useHeard.ts';
import type { GameScreens } from '../../games/screens.ts';
import { isolate } from '../../locales/catalogue.ts';

/** Something said, in this device's language. */
export interface Remark {
  readonly key: number;
  readonly speaker: PlayerView;
  readonly text: string;
  readonly isFresh: boolean;
}

/** Muting a player also takes down what they have said. A line lapses with its bubble or its match. */
export function remarksOf(
  heard: readonly Heard[],
  table: TableView,
  screens?: GameScreens,
): Remark[] {
  function textOf(words: Words, isFresh: boolean): string | undefined {
    if ('text' in words) return table.talk === 'all' ? words.text : undefined;
    const to = table.match?.seats[words.to ?? -1];
    const isCurrent = isFresh && !table.match?.winners;
    return isCurrent ? screens?.lineText(words.line, to ? isolate(to.name) : null) : undefined;
  }
  return heard.flatMap(({ key, player, words, isFresh }) => {
    const speaker = table.players.find(({ id }) => id === player);
    const text = textOf(words, isFresh);
    return speaker && !speaker.muted && text ? [{ key, speaker, text, isFresh }] : [];
  });
}

/** What belongs in a player's bubble. */
export function saidBy(player: number | null, remarks: readonly Remark[]): string | undefined {
  return remarks.findLast(({ speaker, isFresh }) => isFresh && speaker.id === player)?.text;
}
