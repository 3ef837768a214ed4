import { at } from '@standoff/rules';
import {
  type Diplomats,
  type DiplomatsAction,
  type Gun,
  gunOf,
  whyRefused,
} from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';
import { Button, type ButtonProps, ConfirmButton } from '../../../ui/Button.tsx';
import { useSecondsUntil } from '../../../ui/match-time.ts';
import type { PhoneProps } from '../../screens.ts';
import { heldGuns, holdouts } from '../queries.ts';
import { t } from '../t.ts';
import { keys } from './keys.ts';

type Props = PhoneProps<Diplomats>;

/** Racing thumbs tap more than once, so "Put it back" never appears where a gun was taken. */
export function Moves(props: Props): ReactNode {
  const gun = gunOf(props.view.guns, props.seat);
  return (
    <div className="dip-moves">{gun ? <Armed {...props} gun={gun} /> : <Unarmed {...props} />}</div>
  );
}

function wiring({ view, seat, pending, act }: Props, action: DiplomatsAction): ButtonProps {
  return {
    barred: whyRefused(view, seat, action) !== null,
    instant: action.type !== 'offer',
    'aria-busy': pending?.type === action.type,
    onClick: () => act(action),
  };
}

function Unarmed(props: Props): ReactNode {
  const { view, seat, cast } = props;
  const { alive, restsUntil } = at(view.diplomats, seat);
  const grabber = heldGuns(view).find(({ against }) => against === null)?.holder;
  const wait = alive && restsUntil !== null && <Seconds wording="wait" until={restsUntil} />;
  return (
    <>
      <Offer {...props} />
      <Button tone="main" shortcut={keys.grab} {...wiring(props, { type: 'grab' })}>
        {t('actions.grab')} {wait}
      </Button>
      <Button
        tone="danger"
        shortcut={keys.counter}
        {...wiring(props, { type: 'counter', target: grabber ?? seat })}
      >
        {t('actions.counter')}{' '}
        {wait || (grabber !== undefined && <small>{cast.name(grabber)}</small>)}
      </Button>
    </>
  );
}

function Armed({ gun, ...props }: Props & { readonly gun: Gun }): ReactNode {
  const { against, ready, readyAt, returnsAt } = gun;
  const clock = (
    <Seconds wording={ready ? 'left' : 'readyIn'} until={ready ? returnsAt : readyAt} />
  );
  return (
    <>
      <ConfirmButton
        shortcut={keys.drop}
        sure={t('actions.dropSure')}
        aria-busy={props.pending?.type === 'drop'}
        onConfirm={() => props.act({ type: 'drop' })}
      >
        {t('actions.drop')}
      </ConfirmButton>
      {against === null ? (
        <p className="dip-trigger" data-ready={ready}>
          {t(ready ? 'actions.pickTarget' : 'actions.reaching')} {clock}
        </p>
      ) : (
        <>
          <Offer {...props} />
          <Button
            tone="danger"
            shortcut={keys.fire}
            {...wiring(props, { type: 'shoot', target: against })}
          >
            {t('actions.fire')} {clock}
          </Button>
        </>
      )}
    </>
  );
}

function Offer(props: Props): ReactNode {
  const { view, seat, act } = props;
  const { offering } = at(view.diplomats, seat);
  const action = { type: 'offer', on: !offering } as const;
  // The last consent turns every card, and so cannot be taken back.
  if (holdouts(view).length === 1 && holdouts(view).includes(seat)) {
    return (
      <ConfirmButton
        shortcut={keys.offer}
        sure={t('actions.offerSure')}
        barred={whyRefused(view, seat, action) !== null}
        onConfirm={() => act(action)}
      >
        {t('actions.offer')}
      </ConfirmButton>
    );
  }
  return (
    <Button shortcut={keys.offer} {...wiring(props, action)}>
      {t(offering ? 'actions.withdraw' : 'actions.offer')}
    </Button>
  );
}

interface SecondsProps {
  readonly wording: 'wait' | 'readyIn' | 'left';
  readonly until: number;
}

function Seconds({ wording, until }: SecondsProps): ReactNode {
  return <small>{t(`gun.${wording}`, { seconds: useSecondsUntil(until) })}</small>;
}
