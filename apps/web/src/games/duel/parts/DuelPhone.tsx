import { at } from '@standoff/rules';
import {
  type DuelGame,
  type DuelView,
  effectiveMove,
  MAX_ENERGY,
  type Move,
  moves,
} from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { PhoneLayout } from '../../../ui/PhoneLayout.tsx';
import { Secret } from '../../../ui/Secret.tsx';
import type { PhoneProps } from '../../screens.ts';
import { t } from '../t.ts';
import { headline } from '../text.ts';
import type { Haunting } from './Ghosts.tsx';
import { keyList, keys } from './keys.ts';
import { MoveIcon } from './MoveIcon.tsx';
import { Street } from './Street.tsx';
import './duel-phone.css';

interface Props extends Omit<PhoneProps<DuelGame>, 'view'> {
  readonly view: DuelView;
  readonly hauntings?: readonly Haunting[] | undefined;
  /** What a tournament has to say in place of the usual prompt. */
  readonly notice?: string | null;
}

export function DuelPhone(props: Props): ReactNode {
  const { view, cast, seat, mine, pending, choices, notice, hauntings } = props;
  const tapped =
    pending?.type === 'lock' && isOpen(pending.move, choices) ? pending.move : undefined;
  const locked = view.phase === 'choose' ? (mine.move ?? tapped) : undefined;
  const { energy } = at(view.duellists, seat);
  const theirs = at(view.duellists, 1 - seat).energy;
  const threat = t('threat', { name: cast.name(1 - seat), theirs, mine: energy });

  function prompt(): string {
    const name = cast.name(1 - seat);
    if (view.phase !== 'choose') return headline(view, cast);
    if (locked) return t('prompt.waiting', { name });
    return view.locked[1 - seat] ? t('prompt.rivalLocked', { name }) : t('prompt.choose');
  }

  return (
    <PhoneLayout
      prompt={notice ?? prompt()}
      threat={threat}
      keys={keyList(movesOf(view))}
      table={<Street view={view} cast={cast} me={seat} hauntings={hauntings} />}
    >
      <div className="duel-moves">
        {locked ? (
          <LockedMove move={effectiveMove(locked, energy, view.settings)} />
        ) : (
          <Moves {...props} />
        )}
      </div>
    </PhoneLayout>
  );
}

function isOpen(move: Move, choices: Props['choices']): boolean {
  return choices.some((choice) => choice.type === 'lock' && choice.move === move);
}

function movesOf({ settings }: Props['view']): Move[] {
  return moves.filter((move) => move !== 'overcharge' || settings.overcharge === 'optional');
}

function Moves({ view, seat, choices, act }: Props): ReactNode {
  const { energy } = at(view.duellists, seat);
  return movesOf(view).map((move) => {
    const shown = effectiveMove(move, energy, view.settings);
    const effect = move === 'charge' && energy === MAX_ENERGY ? 'chargeFull' : shown;
    return (
      <Button
        key={move}
        tone="main"
        shortcut={keys[move]}
        barred={!isOpen(move, choices)}
        onClick={() => act({ type: 'lock', move })}
      >
        <MoveIcon move={shown} />
        <span className="display">{t(`moves.${shown}`)}</span>{' '}
        <small>{t(`effects.${effect}`)}</small>
      </Button>
    );
  });
}

function LockedMove({ move }: { readonly move: Move }): ReactNode {
  return (
    <Secret label={t('yourMove')}>
      <MoveIcon move={move} />
      <span className="display">{t(`moves.${move}`)}</span>
    </Secret>
  );
}
