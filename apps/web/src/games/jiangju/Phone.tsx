import { at, update } from '@standoff/rules';
import type { Gun, Jiangju, JiangjuView } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import { Threats, threatTo } from '../../ui/Threats.tsx';
import type { PhoneProps } from '../screens.ts';
import { Board } from './parts/Board.tsx';
import { keyList } from './parts/keys.ts';
import { isScoring, Ledger } from './parts/Ledger.tsx';
import { Moves } from './parts/Moves.tsx';
import { PowerControl } from './parts/PowerControl.tsx';
import { prompt } from './parts/prompt.ts';
import { isStory, Story } from './parts/Story.tsx';
import { MyRole } from './parts/secrets.tsx';
import { isAmong, useGrip } from './parts/useGrip.ts';
import { aimsInSecret, aimsOf, gunsAreOut, isDark, shootersOf } from './queries.ts';
import { t } from './t.ts';
import './phone.css';

const MOST_NAMED = 2;

export function Phone(props: PhoneProps<Jiangju>): ReactNode {
  // Each round deals new guns and Powers, so the grip starts afresh.
  return <Round key={props.view.round} {...props} view={withPending(props)} />;
}

function Round(props: PhoneProps<Jiangju>): ReactNode {
  const { view, cast, seat } = props;
  const grip = useGrip(props);
  const gunsAreSeen = gunsAreOut(view.phase) && !isDark(view.phase);
  const threat = gunsAreSeen ? threatTo(seat, aimsOf(view), cast) : null;
  const table = isStory(view.phase) ? (
    <Story view={view} cast={cast} />
  ) : (
    <Board view={view} cast={cast} me={seat} picker={grip.picker} secretAims={grip.secretAims} />
  );
  return (
    <PhoneLayout
      prompt={prompt(view, seat, cast, grip)}
      threat={threat?.text ?? dangerNote(props)}
      keys={keyList()}
      table={table}
    >
      <div className="steady-controls jiangju-controls">
        {isScoring(view.phase) ? (
          <Ledger view={view} cast={cast} lines={view.phase.lines} />
        ) : (
          <>
            {threat ? <Threats cast={cast} {...threat} /> : <Danger {...props} />}
            <div className="jiangju-row">
              <MyRole {...props} />
              <PowerControl {...props} grip={grip} />
            </div>
            <Moves {...props} grip={grip} />
          </>
        )}
      </div>
    </PhoneLayout>
  );
}

/** The table as it will be once the server confirms a tap. */
function withPending({ view, seat, pending, choices }: PhoneProps<Jiangju>): JiangjuView {
  if (!pending || !isAmong(choices, pending)) return view;
  const withGun = (gun: number, change: Partial<Gun>): JiangjuView => {
    const guns = update(at(view.players, seat).guns, gun, change);
    return { ...view, players: update(view.players, seat, { guns }) };
  };
  switch (pending.type) {
    case 'aim':
      return aimsInSecret(view.phase) ? view : withGun(pending.gun, { aim: pending.target });
    case 'lower':
      return withGun(pending.gun, { aim: null });
    case 'cock':
      return withGun(pending.gun, { cocked: true });
    case 'stay':
      return { ...view, players: update(view.players, seat, { staying: true }) };
    case 'power':
      return { ...view, players: update(view.players, seat, { powerUsed: true }) };
    case 'haunt':
      return { ...view, players: update(view.players, seat, { haunting: pending.target }) };
    case 'press':
      return view;
  }
}

/** While no guns can be seen: the nearest answer there is to who is aiming at this player. */
function Danger(props: PhoneProps<Jiangju>): ReactNode {
  const { view, seat } = props;
  return (
    <p className="threats" data-threatened={!at(view.players, seat).alive}>
      {dangerNote(props)}
    </p>
  );
}

function dangerNote({ view, cast, seat }: PhoneProps<Jiangju>): string {
  const { identity, alive } = at(view.players, seat);
  if (isDark(view.phase)) return t('note.dark');
  if (view.phase.name === 'draw') return t('note.draw');
  if (view.phase.name === 'flowers' || (view.shots && alive)) return t('note.survived');
  if (alive) return t('note.identity', { identity: t(`identities.${identity}`) });
  const others = shootersOf(view, seat).filter((by) => by !== seat);
  if (others.length === 0) return t('note.shotSelf');
  if (others.length > MOST_NAMED) return t('note.shotByMany', { count: others.length });
  return t('note.shotBy', { names: cast.names(others) });
}
