// Not a game, but a plain version of everything that a game may leave out.
import { type Game, isAddressed } from '@standoff/rules';
import { createElement } from 'react';
import { t } from '../../locales/common.ts';
import { WIDE } from '../../ui/director/scene.ts';
import { stetson } from '../../ui/puppet/hats.tsx';
import type { GameModule, GameScreens, LoadedGame } from '../screens.ts';
import { Backdrop } from './Backdrop.tsx';
import { Board } from './Board.tsx';
import { describe, factsOf, inWords, pointsText } from './describe.ts';
import { Phone } from './Phone.tsx';
import { plainSounds } from './sounds.ts';

export function withDefaults({ game, screens: own }: GameModule): LoadedGame {
  const headline = own?.headline ?? ((view) => inWords(factsOf(view).phase));
  const screens: GameScreens = {
    Backdrop,
    Stage: (props) => createElement(Board, { ...props, game }),
    Phone: (props) =>
      createElement(Phone, { ...props, game, prompt: headline(props.view, props.cast) }),
    costume: { hat: stetson },
    sceneOf: () => WIDE,
    sounds: plainSounds(game),
    lesson: { seats: fewestSeats(game), settings: {}, deals: [], chapters: [[]] },

    progress(view) {
      const { round } = factsOf(view);
      return round === undefined ? '' : t('plain.round', { round });
    },
    headline,
    cue: headline,
    callLabel: (_view, call) => call && inWords(call.type),
    announce: (event, cast) => describe(event, cast),
    lineText: (line, to) => (isAddressed(line) ? `${inWords(line)} ${to ?? '…'}` : inWords(line)),

    verdict: () => '',
    score: (view, seat) => ({
      rank: factsOf(view).scores?.[seat] ?? 0,
      text: pointsText(view, seat),
    }),
    ...own,
  };
  return { game, screens };
}

function fewestSeats(game: Game): number {
  return game.seats(game.settings.parse({})).min;
}
