import { at, type Seat, update } from '@standoff/rules';
import { type Heist, type HeistView, isGhost } from '@standoff/rules/heist';
import { type ReactNode, useState } from 'react';
import { t as common } from '../../locales/common.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import type { Picker } from '../../ui/ring/Ring.tsx';
import { Threats, threatTo } from '../../ui/Threats.tsx';
import type { PhoneProps } from '../screens.ts';
import { Bargain, type Draft } from './parts/Bargain.tsx';
import { aimsOf, Board } from './parts/Board.tsx';
import { Hand } from './parts/Hand.tsx';
import { Jobs } from './parts/Jobs.tsx';
import { keyList, keys } from './parts/keys.ts';
import { MyCards } from './parts/MyCards.tsx';
import { prompt } from './parts/prompt.ts';
import { t } from './t.ts';
import { money } from './text.ts';
import './phone.css';

export function Phone(props: PhoneProps<Heist>): ReactNode {
  const { cast, seat, choices, act } = props;
  const view = withPendingPick(props);
  // It is kept here because the bargain's controls are put away at each bang.
  const [draft, setDraft] = useState<Draft | null>(null);
  const can = (type: string): boolean => choices.some((choice) => choice.type === type);
  if (can('plan')) return <Jobs {...props} />;

  const type = isGhost(view, seat) ? 'haunt' : 'aim';
  const picker: Picker = {
    label(target) {
      if (target === seat) return null;
      const name = cast.name(target);
      return type === 'haunt' ? t('actions.haunt', { name }) : common('seat.aimAt', { name });
    },
    allows: (target) => mayPick(choices, type, target),
    pick: (target) => act({ type, target }),
  };
  const talking = can('flee');
  const threat = threatTo(seat, aimsOf(view), cast);
  const table = (
    <Board
      view={view}
      cast={cast}
      me={seat}
      picker={talking || can('haunt') ? picker : undefined}
    />
  );

  return (
    <PhoneLayout
      prompt={can('play') ? t('prompt.play') : prompt(view, seat, cast)}
      threat={threat.text}
      keys={keyList()}
      table={table}
    >
      <div className="steady-controls">
        {can('play') ? (
          <Hand {...props} />
        ) : can('haunt') ? (
          <p className="heist-ghost">{t('ghostNote', { money: money(1) })}</p>
        ) : (
          <>
            <Threats cast={cast} {...threat} />
            <div className="heist-secrets">
              <MyCards {...props} />
              {can('propose') && (
                <Bargain
                  {...props}
                  draft={draft?.round === view.round ? draft : null}
                  onDraft={setDraft}
                />
              )}
            </div>
            {talking && <Gun {...props} view={view} />}
          </>
        )}
      </div>
    </PhoneLayout>
  );
}

function mayPick(
  choices: PhoneProps<Heist>['choices'],
  type: 'aim' | 'haunt',
  target: Seat,
): boolean {
  return choices.some((choice) => choice.type === type && choice.target === target);
}

function withPendingPick({ view, seat, pending, choices }: PhoneProps<Heist>): HeistView {
  if (!pending || !('target' in pending)) return view;
  const { type, target } = pending;
  if (!mayPick(choices, type, target)) return view;
  const change = type === 'aim' ? { aim: target } : { haunting: target };
  return { ...view, robbers: update(view.robbers, seat, change) };
}

function Gun({ view, seat, act }: PhoneProps<Heist>): ReactNode {
  const { aim, staying } = at(view.robbers, seat);
  return (
    <div className="button-row">
      <ConfirmButton
        shortcut={keys.flee}
        sure={t('actions.fleeSure')}
        onConfirm={() => act({ type: 'flee' })}
      >
        {t('actions.flee')}
      </ConfirmButton>
      <Button
        shortcut={keys.holster}
        barred={aim === null}
        onClick={() => act({ type: 'holster' })}
      >
        {t('actions.holster')}
      </Button>
      <Button shortcut={keys.stay} aria-pressed={staying} onClick={() => act({ type: 'stay' })}>
        {t('actions.stay')}
      </Button>
    </div>
  );
}
