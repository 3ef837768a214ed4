import { at, type Seat, update } from '@standoff/rules';
import { type Diplomats, type DiplomatsView, gunOf, whyRefused } from '@standoff/rules/diplomats';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import type { Cast } from '../../ui/cast.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import { colourOf } from '../../ui/puppet/coats.ts';
import { Wisp } from '../../ui/puppet/Wisp.tsx';
import type { Picker } from '../../ui/ring/Ring.tsx';
import { Secret } from '../../ui/Secret.tsx';
import { type Threat, Threats, threatTo } from '../../ui/Threats.tsx';
import type { PhoneProps } from '../screens.ts';
import { Board } from './parts/Board.tsx';
import { Goals } from './parts/Clippings.tsx';
import { keyList } from './parts/keys.ts';
import { Moves } from './parts/Moves.tsx';
import { prompt } from './parts/prompt.ts';
import { Suit } from './parts/Suit.tsx';
import { heldGuns, isDisgraced } from './queries.ts';
import { t } from './t.ts';
import './phone.css';

export function Phone(props: PhoneProps<Diplomats>): ReactNode {
  const { cast, seat, act } = props;
  const view = withPendingTap(props);
  const picker: Picker = {
    label: (target) => (target === seat ? null : t('actions.shoot', { name: cast.name(target) })),
    allows: (target) => whyRefused(props.view, seat, { type: 'shoot', target }) === null,
    pick: (target) => act({ type: 'shoot', target }),
  };
  const haunter: Picker = {
    label: (target) =>
      at(view.diplomats, target).alive ? t('actions.haunt', { name: cast.name(target) }) : null,
    allows: (target) => whyRefused(props.view, seat, { type: 'haunt', target }) === null,
    pick: (target) => act({ type: 'haunt', target }),
  };
  const threat = threatOf(view, seat, cast);
  const { alive } = at(view.diplomats, seat);
  const armed = gunOf(view.guns, seat) !== null;
  const haunting = props.choices.some(({ type }) => type === 'haunt');
  const table = (
    <Board
      view={view}
      cast={cast}
      me={seat}
      picker={armed ? picker : haunting ? haunter : undefined}
    />
  );

  return (
    <PhoneLayout
      prompt={prompt(view, seat, cast)}
      threat={threat.text}
      keys={keyList()}
      table={table}
    >
      {view.phase.name !== 'verdict' && (
        <div className="dip-controls">
          {alive && <Threats cast={cast} {...threat} />}
          <div className="dip-papers">
            <MyGoal {...props} />
            <AllGoals />
          </div>
          {alive && <Moves {...props} view={view} />}
          {haunting && (
            <p className="dip-open-goal dip-ghost-note">
              <Wisp colour={colourOf(at(cast.people, seat).look)} />
              {t('ghostNote')}
            </p>
          )}
        </div>
      )}
    </PhoneLayout>
  );
}

/** An offer or a haunting shows at once, and so does the line of a shot. Who won a race is for the server to say. */
function withPendingTap({ view, seat, pending }: PhoneProps<Diplomats>): DiplomatsView {
  if (!pending || whyRefused(view, seat, pending)) return view;
  if (pending.type === 'offer') {
    return { ...view, diplomats: update(view.diplomats, seat, { offering: pending.on }) };
  }
  if (pending.type === 'haunt') {
    return { ...view, diplomats: update(view.diplomats, seat, { haunts: pending.target }) };
  }
  if (pending.type !== 'shoot') return view;
  const guns = view.guns.map((gun) =>
    gun?.holder === seat ? { ...gun, against: pending.target } : gun,
  );
  return { ...view, guns };
}

/** A gun that was grabbed threatens everyone else who is alive. */
function threatOf(view: DiplomatsView, seat: Seat, cast: Cast): Threat {
  const aims = heldGuns(view)
    .filter(({ holder }) => holder !== seat && at(view.diplomats, seat).alive)
    .map(({ holder, against }) => ({ from: holder, at: against ?? seat }));
  const { seats, text } = threatTo(seat, aims, cast);
  return { seats, text: seats.length > 0 ? t('threat', { names: cast.names(seats) }) : text };
}

function MyGoal({ view, seat, mine: { nation } }: PhoneProps<Diplomats>): ReactNode {
  const goal = t('yourGoal', { nation: t(`nations.${nation}`), goal: t(`goals.${nation}`) });
  const card = (
    <Card>
      <Suit nation={nation} />
    </Card>
  );
  if (at(view.diplomats, seat).nation !== null) {
    return (
      <p className="dip-open-goal">
        {card}
        {isDisgraced(view, seat) ? t('disgraced') : goal}
      </p>
    );
  }
  return (
    <Secret label={t('yourCard')}>
      {card}
      {goal}
    </Secret>
  );
}

function AllGoals(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('actions.goals')}</Button>
      {open && (
        <Dialog title={t('allGoals')} onClose={() => setOpen(false)}>
          <Goals inFull />
          <small className="muted">{t('goalsNote')}</small>
        </Dialog>
      )}
    </>
  );
}
