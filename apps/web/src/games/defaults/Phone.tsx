import type { Game, GameTypes, Seat, Typed } from '@standoff/rules';
import type { ReactNode } from 'react';
import { t } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import type { Picker } from '../../ui/ring/Ring.tsx';
import { Secret } from '../../ui/Secret.tsx';
import type { PhoneProps } from '../screens.ts';
import { Board } from './Board.tsx';
import { describe, fieldsText } from './describe.ts';

interface Props extends PhoneProps<GameTypes> {
  readonly game: Game;
  readonly prompt: string;
}

/** A button for each choice. The only choice that has a seat as its `target` is a tap on that face. */
export function Phone({ game, prompt, view, cast, seat, mine, choices, act }: Props): ReactNode {
  function choiceAt(target: Seat): Typed | undefined {
    const aimed = choices.filter((choice) => 'target' in choice && choice.target === target);
    return aimed.length === 1 ? aimed[0] : undefined;
  }
  const onFaces = cast.people.map((_, target) => choiceAt(target));
  const picker: Picker = {
    label: (target) => (onFaces[target] ? describe(onFaces[target], cast) : null),
    allows: () => true,
    pick: (target) => onFaces[target] && act(onFaces[target]),
  };
  return (
    <PhoneLayout
      prompt={prompt}
      table={<Board game={game} view={view} cast={cast} me={seat} picker={picker} />}
    >
      {Object.keys(mine).length > 0 && (
        <Secret label={t('plain.secret')}>{fieldsText(mine, cast) || '–'}</Secret>
      )}
      <div className="plain-choices">
        {choices
          .filter((choice) => !onFaces.includes(choice))
          .map((choice) => (
            <Button key={JSON.stringify(choice)} tone="main" onClick={() => act(choice)}>
              {describe(choice, cast)}
            </Button>
          ))}
      </div>
    </PhoneLayout>
  );
}
