import { at, type Seat } from '@standoff/rules';
import {
  type Cue,
  coach,
  type DuelGame,
  type DuelView,
  type Habit,
  type Mistake,
} from '@standoff/rules/duel';
import { type ReactNode, useState } from 'react';
import { listOf, numberStyle } from '../../../locales/catalogue.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { boutsOf } from './tournament/bouts.ts';
import { stageName } from './tournament/text.ts';
import './coach.css';

type Props = StageProps<DuelGame> & { readonly seat: Seat };

export function Coach(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('coach.title')}</Button>
      {open && (
        <Dialog title={t('coach.title')} onClose={() => setOpen(false)}>
          <Reviews {...props} />
        </Dialog>
      )}
    </>
  );
}

/** In a tournament, each of a player's duels is reviewed, the last one first. */
function Reviews({ view, cast, seat }: Props): ReactNode {
  if (!('ties' in view)) return <Notes view={view} seat={seat} />;
  const mine = boutsOf(view).filter(({ seats }) => seats.includes(seat));
  return mine.toReversed().map(({ stage, seats, duel }, index) => {
    const side = seats.indexOf(seat);
    const name = cast.name(at(seats, 1 - side));
    return (
      <details key={stage} className="coach-duel" name="coach" open={index === 0}>
        <summary>{t('knockout.against', { stage: stageName(view, stage), name })}</summary>
        <Notes view={duel} seat={side} />
      </details>
    );
  });
}

function Notes({ view, seat }: { readonly view: DuelView; readonly seat: Seat }): ReactNode {
  const { chances, costliest, habit } = coach(view, seat);
  return (
    <div className="coach">
      <h3>{t('coach.chances')}</h3>
      <Chart chances={chances} marked={costliest?.round} />
      <p className="muted">{t('coach.method')}</p>
      <h3>{t('coach.costliest')}</h3>
      <p>{costliest ? mistakeText(costliest) : t('coach.flawless')}</p>
      <h3>{t('coach.habit')}</h3>
      <p>{habit ? habitText(habit) : t('coach.unreadable')}</p>
    </div>
  );
}

const percent = numberStyle({ style: 'percent' });

function mistakeText({ round, position, move, late, better, cost }: Mistake): string {
  return t(late ? 'coach.lateMistake' : 'coach.mistake', {
    round,
    move: t(`moves.${move}`),
    better: t(`moves.${better}`),
    mine: position.myEnergy,
    theirs: position.rivalEnergy,
    count: Math.max(1, Math.round(cost * 100)),
  });
}

function habitText({ cue, move, times, outOf }: Habit): string {
  return t('coach.pattern', { cue: cueText(cue), move: t(`moves.${move}`), times, outOf });
}

function cueText(cue: Cue): string {
  if (cue.type === 'withEnergy') return t('coach.withEnergy', { energy: cue.energy });
  if (cue.type === 'rivalArmed') return t(cue.armed ? 'coach.rivalArmed' : 'coach.rivalEmpty');
  return t(`coach.${cue.type}`, { move: t(`moves.${cue.move}`) });
}

const PLOT = { left: 42, top: 10, width: 268, height: 110 };

interface ChartProps {
  readonly chances: readonly number[];
  readonly marked: number | undefined;
}

function Chart({ chances, marked }: ChartProps): ReactNode {
  const rounds = chances.length - 1;
  const x = (round: number): number => PLOT.left + (PLOT.width * round) / rounds;
  const y = (chance: number): number => PLOT.top + PLOT.height * (1 - chance);
  const line = chances.map((chance, round) => `${x(round)},${y(chance)}`).join(' ');
  const labelEvery = Math.ceil(rounds / 10);
  const labelled = [...chances.keys()].filter((round) => round > 0 && round % labelEvery === 0);
  return (
    <svg
      viewBox="0 0 320 140"
      role="img"
      aria-label={t('coach.chart', { chances: listOf(chances.map(percent)) })}
    >
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <path className="coach-rule" d={`M${x(0)} ${y(chance)}H${x(rounds)}`} />
          <text x={x(0) - 6} y={y(chance) + 4} textAnchor="end">
            {percent(chance)}
          </text>
        </g>
      ))}
      {labelled.map((round) => (
        <text key={round} x={x(round)} y="136" textAnchor="middle">
          {round}
        </text>
      ))}
      <polygon className="coach-area" points={`${x(0)},${y(0)} ${line} ${x(rounds)},${y(0)}`} />
      <polyline className="coach-line" points={line} />
      {marked && (
        <circle className="coach-mark" cx={x(marked)} cy={y(chances[marked] ?? 0)} r="6" />
      )}
    </svg>
  );
}
