import type { Seat, Typed } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { Show } from '../../games/Show.tsx';
import { Guidance } from '../../ui/PhoneLayout.tsx';
import { PhoneLesson } from '../learn/PhoneLesson.tsx';
import { useHint } from '../learn/useHint.ts';
import { Predictions } from '../predictions/Predictions.tsx';
import type { Showing } from '../showing/showing.ts';

interface Props {
  readonly showing: Showing;
  readonly seat: Seat;
  readonly mine: object;
  readonly isLearning: boolean;
  /** No other screen shows the stage, so this one does while there is no move to make. */
  readonly cutsToStage: boolean;
}

/** Joins a game's phone screen to the table. */
export function Playing({ showing, seat, mine, isLearning, cutsToStage }: Props): ReactNode {
  const { table, connection, send } = useTable();
  const { game, screens, match, cast, turn, heats } = showing;
  const [tap, setTap] = useState<{ action: Typed; turn: number } | null>(null);
  const choices = game.choices(match.view, mine, seat);
  const hint = useHint(
    game.id,
    choices,
    table.standIn || heats?.areMany ? 'automatic' : table.narrator,
  );

  async function act(action: Typed): Promise<void> {
    const made = { action, turn, at: Math.round(connection.clock.now()) };
    // A tentative choice is no move yet: it is not shown as one, and the hint for it stays.
    const isMove = !('tentative' in action);
    if (isMove) setTap(made);
    if (isLearning) void send({ type: 'ready' });
    const reply = await send({ type: 'act', ...made });
    if (reply.ok && isMove && !isLearning) hint.putAway(action);
    setTap((latest) => (latest === made ? null : latest));
  }

  const lesson = isLearning && <PhoneLesson showing={showing} />;
  const isIdle = choices.length === 0 && game.isOut?.(match.view, seat) === true;
  // The table makes room for predictions only once the fall has been seen.
  const [wasPredicting, setWasPredicting] = useState(false);
  const isPredicting = isIdle && (wasPredicting || match.countdown?.kind !== 'beat');
  if (isPredicting !== wasPredicting) setWasPredicting(isPredicting);
  const pastime = isPredicting && <Predictions showing={showing} brief />;
  // A ghost can haunt once the beat is over.
  const isWatching =
    match.countdown?.kind === 'beat' && choices.every(({ type }) => type === 'haunt');
  const stage = cutsToStage && isWatching && (
    <Show screens={screens} view={match.view} cast={cast} />
  );
  return (
    <Guidance value={{ lesson, hint: isLearning || isIdle ? null : hint.text, pastime, stage }}>
      <screens.Phone
        view={match.view}
        cast={cast}
        seat={seat}
        mine={mine}
        choices={choices}
        pending={tap?.turn === turn ? tap.action : null}
        act={(action) => void act(action)}
      />
    </Guidance>
  );
}
