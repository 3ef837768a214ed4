import type { Observation, Talker } from '../../../engine/bot.ts';
import { beliefIn, type Line } from '../../../engine/bot-beliefs.ts';
import { at, leaders, type Random, type Seat } from '../../../engine/index.ts';
import type { CowboysLine } from '../hooks.ts';
import { isAiming, livingAfter } from '../queries.ts';
import type { Cowboys, CowboysView } from '../types.ts';

const FALSE_BOAST = 0.2;
const SCHEMERS_BOAST = 0.4;

/** How the talk makes a target better or worse, counted in shots to be repaid. */
export function talkBonus(
  { seat, rumours }: Observation<Cowboys, CowboysLine>,
  target: Seat,
): number {
  const toMe = { from: target, to: seat };
  const dangerous = Math.max(
    beliefIn(rumours, 'holdMirror', { from: target }),
    beliefIn(rumours, 'holdDeadman', { from: target }),
  );
  return (
    1.5 * beliefIn(rumours, 'gangUpTo', { to: target }) +
    2 * Math.max(beliefIn(rumours, 'comingForTo', toMe), beliefIn(rumours, 'gangUpTo', toMe)) -
    2 * beliefIn(rumours, 'truceTo', toMe) -
    2 * dangerous
  );
}

export const talker: Talker<Cowboys, CowboysLine> = {
  chattiness: 0.5,
  occasion: ({ round }) => `${round}`,

  isTrue({ seat, line, to }, view) {
    const { aim, card } = at(view.cowboys, seat);
    if (line === 'truceTo') return view.phase.name === 'draw' ? aim !== to : null;
    if (card === null) return null;
    if (line === 'holdMirror') return card === 'mirror';
    return line === 'holdDeadman' ? card === 'deadman' : null;
  },

  speak({ view, mine, seat, prompt, temperament }, random) {
    if (!isAiming(view.phase) || !at(view.cowboys, seat).alive) return null;
    const boasts = random.fraction() < FALSE_BOAST;
    // Whom it names is drawn apart from its secret aim.
    const others = livingAfter(view.cowboys, seat).filter((other) => other !== seat);
    const to = prompt?.seat ?? random.pick(others);
    if (temperament === 'hothead') return { line: 'comingForTo', to };
    if (temperament === 'coward') return { line: 'truceTo', to };
    if (temperament === 'schemer') return scheme(view, others, prompt ? to : null, random);
    if (prompt) return { line: prompt.line === 'truceTo' ? 'truceTo' : 'comingForTo', to };
    if (boasts || mine.hand.includes('mirror')) return { line: 'holdMirror' };
    if (mine.hand.includes('deadman')) return { line: 'holdDeadman' };
    return { line: others.length > 1 ? random.pick(['truceTo', 'gangUpTo']) : 'comingForTo', to };
  },
};

/** It offers a truce to whoever speaks to it, boasts whatever it holds, and turns the table on the leader. */
function scheme(
  { cowboys }: CowboysView,
  others: readonly Seat[],
  speaker: Seat | null,
  random: Random,
): Line<CowboysLine> {
  if (speaker !== null) return { line: 'truceTo', to: speaker };
  if (others.length === 1 || random.fraction() < SCHEMERS_BOAST) {
    return { line: random.pick(['holdMirror', 'holdDeadman']) };
  }
  const strongest = leaders(others.map((other) => at(cowboys, other).lives));
  return { line: 'gangUpTo', to: at(others, random.pick(strongest)) };
}
