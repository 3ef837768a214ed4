import { at, type Seat, update } from '@standoff/rules';
import {
  type Cowboys,
  type CowboysView,
  isAiming,
  isHaunting,
  whyRefused,
} from '@standoff/rules/cowboys';
import { type ReactNode, useState } from 'react';
import { t as common } from '../../locales/common.ts';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import type { Picker } from '../../ui/ring/Ring.tsx';
import { useFaceUp } from '../../ui/Secret.tsx';
import type { PhoneProps } from '../screens.ts';
import { Board } from './parts/Board.tsx';
import { COUNT_KEY, Controls } from './parts/Controls.tsx';
import { cardName } from './parts/explain.ts';
import { threatOf } from './parts/threat.ts';
import { isGhost, turningOrder, yetToAim } from './queries.ts';
import { t } from './t.ts';
import { headline } from './text.ts';
import './phone.css';

export function Phone(confirmed: PhoneProps<Cowboys>): ReactNode {
  const props = withPending(confirmed);
  const { view, cast, seat, mine, act } = props;
  const [faceUp] = useFaceUp();
  const [aims, setAims] = useState(0);
  const [choice, setChoice] = useState<{ round: number; target: Seat } | null>(null);

  const aiming = isAiming(view.phase) && at(view.cowboys, seat).alive;
  const picking = view.phase.name === 'pick' && view.phase.seat === seat;
  // A player picks at most once a round.
  const chosen = picking && choice?.round === view.round ? choice.target : null;
  const allows = (target: Seat): boolean =>
    whyRefused(view, mine, seat, { type: aiming ? 'aim' : 'pick', target }) === null;

  const aimer: Picker = {
    label: (target) => (target === seat ? null : common('seat.aimAt', { name: cast.name(target) })),
    allows,
    pick(target) {
      if (allows(target)) setAims(aims + 1);
      act({ type: 'aim', target });
    },
  };
  const picker: Picker = {
    label: (target) => t('actions.pick', { name: cast.name(target) }),
    allows,
    // A pick is final, so it takes a second tap. One that is not allowed goes at once, to hear why.
    pick(target) {
      if (allows(target) && target !== chosen) {
        setChoice({ round: view.round, target });
        act({ type: 'pick', target, tentative: true });
      } else act({ type: 'pick', target });
    },
  };
  const haunter: Picker = {
    label: (target) =>
      at(view.cowboys, target).alive ? t('actions.haunt', { name: cast.name(target) }) : null,
    allows: (target) => whyRefused(view, mine, seat, { type: 'haunt', target }) === null,
    pick: (target) => act({ type: 'haunt', target }),
  };
  const haunting = isGhost(view, seat) && isHaunting(view.phase);

  const table = (
    <Board
      view={aiming && faceUp ? withMyAim(props) : view}
      cast={cast}
      me={seat}
      picker={aiming ? aimer : picking ? picker : haunting ? haunter : undefined}
      chosen={chosen}
    />
  );
  return (
    <PhoneLayout
      prompt={prompt(props) ?? headline(view, cast)}
      threat={threatOf(props).text}
      keys={{ [COUNT_KEY]: t('actions.count') }}
      table={table}
    >
      <div className="cowboys-controls">
        <Controls {...props} chosen={chosen} aims={aims} />
      </div>
    </PhoneLayout>
  );
}

/** The views as they will be once the server accepts the tap that is on its way. */
function withPending(props: PhoneProps<Cowboys>): PhoneProps<Cowboys> {
  const { view, mine, seat, pending } = props;
  if (!pending || whyRefused(view, mine, seat, pending)) return props;
  if (pending.type === 'aim') {
    const cowboys = update(view.cowboys, seat, { hasAimed: true });
    return { ...props, view: { ...view, cowboys }, mine: { ...mine, aim: pending.target } };
  }
  if (pending.type === 'haunt') {
    const cowboys = update(view.cowboys, seat, { haunts: pending.target });
    return { ...props, view: { ...view, cowboys } };
  }
  if (pending.type !== 'ready') return props;
  const cowboys = update(view.cowboys, seat, { face: 'down' });
  return { ...props, view: { ...view, cowboys }, mine: { ...mine, card: pending.card } };
}

function withMyAim({ view, seat, mine }: PhoneProps<Cowboys>): CowboysView {
  return { ...view, cowboys: update(view.cowboys, seat, { aim: mine.aim }) };
}

/** What to do now, or null when there is only news. It never names a secret. */
function prompt({ view, cast, seat }: PhoneProps<Cowboys>): string | null {
  const { phase } = view;
  const { alive, haunts, hasAimed, face } = at(view.cowboys, seat);
  const isSheriff = seat === view.sheriff;
  if (isGhost(view, seat) && isHaunting(phase)) {
    return haunts === null ? t('prompt.haunt') : t('prompt.haunting', { name: cast.name(haunts) });
  }
  if (!alive) return null;
  switch (phase.name) {
    case 'aim':
      if (isSheriff && yetToAim(view).length === 0) return t('prompt.count');
      return t(hasAimed ? 'prompt.aimed' : 'prompt.aim');
    case 'count':
      return isSheriff && hasAimed ? t('prompt.counting') : null;
    case 'ready': {
      const order = turningOrder(view);
      return face ? null : t('prompt.ready', { place: order.indexOf(seat) + 1, of: order.length });
    }
    case 'pick':
      return phase.seat === seat ? t('prompt.pick', { card: cardName(phase.card) }) : null;
    default:
      return null;
  }
}
