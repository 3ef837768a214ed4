import { at, type Tiebreak, type TiebreakView } from '@standoff/rules';
import { type ReactNode, useContext } from 'react';
import { Guidance, PhoneLayout } from '../../ui/PhoneLayout.tsx';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import type { Picker } from '../../ui/ring/Ring.tsx';
import { Secret } from '../../ui/Secret.tsx';
import { threatTo } from '../../ui/Threats.tsx';
import type { PhoneProps } from '../screens.ts';
import { Board } from './Board.tsx';
import { Onlookers } from './Stage.tsx';
import { t } from './t.ts';
import { headline, prompt } from './text.ts';

export function Phone(props: PhoneProps<Tiebreak>): ReactNode {
  const { cast, seat, mine, choices, act } = props;
  const view = withPending(props);
  const guidance = useContext(Guidance);
  const picker: Picker = {
    label: (target) => t(seat === view.hider ? 'hideUnder' : 'aimAt', { name: cast.name(target) }),
    allows: () => true,
    pick: (target) => act({ type: 'tiebreak', target }),
  };
  const aims = view.aims.map((aim) => ({ from: aim.by, at: aim.at }));
  const table = (
    <div className="tiebreak-stage">
      <Board
        view={view}
        cast={cast}
        me={view.contenders.includes(seat) ? seat : undefined}
        picker={choices.length > 0 ? picker : undefined}
      />
      <Onlookers view={view} cast={cast} />
    </div>
  );
  return (
    // A tiebreak has no lesson, so its rule stays up for everyone in place of the game's hints.
    <Guidance value={{ ...guidance, hint: t('hint') }}>
      <PhoneLayout
        prompt={prompt(view, seat) ?? headline(view, cast)}
        threat={threatTo(seat, aims, cast).text}
        table={table}
      >
        {seat === view.hider && (
          <div className="tiebreak-secret">
            {mine.prize !== null && (
              <Secret label={t('secret')} note={t('under', { name: cast.name(mine.prize) })}>
                <Portrait look={at(cast.people, mine.prize).look} />
              </Secret>
            )}
          </div>
        )}
      </PhoneLayout>
    </Guidance>
  );
}

/** A seeker's tap shows at once. The hider's never shows on the ring. */
function withPending({ view, seat, pending }: PhoneProps<Tiebreak>): TiebreakView {
  if (!pending || seat === view.hider) return view;
  const others = view.aims.filter(({ by }) => by !== seat);
  return { ...view, aims: [...others, { by: seat, at: pending.target }] };
}
