import { at, type Seat, seatsWhere } from '@standoff/rules';
import { FULL_TENSION, type JiangjuView, raisedGuns } from '@standoff/rules/jiangju';
import type { Cast } from '../../../ui/cast.ts';
import { cardsAreAtRisk } from '../queries.ts';
import { t } from '../t.ts';
import { headline, lastHappening, riskToCards, sentences, waitingFor } from '../text.ts';
import type { Grip } from './useGrip.ts';

/** What to do now. A neighbour can read it, so it is made from the public view alone. */
export function prompt(view: JiangjuView, seat: Seat, cast: Cast, grip: Grip): string {
  const { phase, players } = view;
  const me = at(players, seat);
  switch (phase.name) {
    case 'look':
      return t('prompt.look');
    case 'flashback':
      return phase.seat === seat ? t('prompt.flashback') : headline(view, cast);
    case 'lastGun':
      if (phase.seat !== seat) return headline(view, cast);
      return t(cardsAreAtRisk(view) ? 'prompt.lastGunEnds' : 'prompt.lastGun');
    case 'draw':
    case 'dark': {
      const slow = seatsWhere(players, ({ staying }) => !staying);
      if (me.staying && slow.length > 0) return waitingFor(slow, cast);
      const two = phase.name === 'draw' && me.guns.length > 1;
      return t(two ? 'prompt.drawTwo' : `prompt.${phase.name}`, { number: grip.gun + 1 });
    }
    case 'standoff':
      if (grip.naming) return t(`prompt.${grip.naming}`);
      return sentences(
        lastHappening(view, cast) ?? t('happened.nothing'),
        riskToCards(view) ?? advice(view, seat, cast),
      );
    case 'haunting':
      if (me.alive) return t('prompt.plead');
      if (me.haunting === null) return t('prompt.haunt');
      return t('prompt.haunting', { name: cast.name(me.haunting) });
    case 'answers':
      if (!phase.waitingFor.includes(seat)) return headline(view, cast);
      return t('prompt.answer', { name: cast.name(phase.cocker) });
    default:
      return headline(view, cast);
  }
}

function advice({ phase, players }: JiangjuView, seat: Seat, cast: Cast): string {
  const me = at(players, seat);
  if (raisedGuns(me) === 0) return t('prompt.lowered');
  if (me.track >= FULL_TENSION) return t('prompt.full');
  if (phase.name === 'standoff' && phase.cooldown?.seat === seat) return t('prompt.movedLast');
  const starer = players.findIndex(({ staring, named }) => staring && named === seat);
  if (starer >= 0) return t('prompt.stared', { name: cast.name(starer) });
  return t(me.staying ? 'prompt.staying' : 'prompt.move');
}
