import { allSeats, at, range, type Seat } from '@standoff/rules';
import {
  FULL_TENSION,
  ghostsOn,
  isStaredDown,
  type JiangjuPhase,
  type JiangjuView,
  type PlayerView,
  type RoleId,
  raisedGuns,
  trueTeam,
  wearsVest,
} from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common.ts';
import { Countdown } from '../../../ui/Countdown.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { Flight, SeatStatus } from '../../../ui/ring/Ring.tsx';
import { gunsAreOut, lineOnShow } from '../queries.ts';
import { t } from '../t.ts';
import { handText, signed } from '../text.ts';
import { Blossom, Dove } from './art.tsx';
import { RoleCard } from './cards.tsx';
import { vest } from './costume.tsx';
import { Glyph } from './Glyph.tsx';

export function statusOf(view: JiangjuView, seat: Seat): SeatStatus {
  const { role, alive, haunting } = at(view.players, seat);
  if (view.phase.name === 'flowers') {
    return { badge: <Blossom />, pose: 'cheering', caption: t('flowers') };
  }
  const status = role === null ? masked(view, seat) : unmasked(view, seat, role);
  if (view.crowdHaunts === seat) {
    const facts = [status.description, common('crowdGhost.haunted')];
    return { ...status, description: facts.filter(Boolean).join('. ') };
  }
  if (alive) return status;
  if (view.phase.name === 'haunting' || haunting !== null) {
    return { ...status, state: 'out', pose: 'ghost', stamp: t('stamp.ghost') };
  }
  return { ...status, state: 'down', stamp: t('stamp.shot') };
}

/** While the Roles are secret: an Identity, a Power and a track. */
function masked(view: JiangjuView, seat: Seat): SeatStatus {
  const { phase, settings } = view;
  const player = at(view.players, seat);
  const { identity, power, powerUsed, track } = player;
  const tracked = settings.tension === 'individual' && gunsAreOut(phase);
  const cooldown = phase.name === 'standoff' && phase.cooldown?.seat === seat && phase.cooldown;
  const ready = player.staying && view.shots === null;
  const facts = [
    power && t(powerUsed ? 'seat.powerUsed' : 'seat.power', { power: t(`powers.${power}`) }),
    tracked && t('seat.track', { level: track, full: FULL_TENSION }),
    gunsAreOut(phase) && raisedGuns(player) === 0 && t('seat.lowered'),
    wearsVest(player) && t('seat.vest'),
    ready && t('seat.staying'),
    ghostsOn(view.players, seat).length > 0 && t('seat.haunted'),
  ];

  return {
    spotlight: isInSpotlight(view, seat),
    stamp: stampOf(view, seat),
    chip: chipOf(phase, player),
    outline: wearsVest(player) && <span className="jiangju-vest" />,
    gear: wearsVest(player) && vest,
    mood: isStaredDown(view.players, seat) ? 'shocked' : undefined,
    mark: ready ? <Icon name="tick" /> : cooldown && <Countdown endsAt={cooldown.until} />,
    badge: power && (
      <span
        className="jiangju-power"
        data-used={powerUsed && !player.staring && !wearsVest(player)}
      >
        <Glyph of={power} />
      </span>
    ),
    caption: (
      <span className="jiangju-caption" data-faction={identity}>
        {t(`identities.${identity}`)}
        {tracked && <Track level={track} />}
      </span>
    ),
    description: facts.filter(Boolean).join('. '),
  };
}

function chipOf(phase: JiangjuPhase, { power, guns }: PlayerView): string | undefined {
  if (phase.name === 'look' && power) return t(`powers.${power}`);
  const cocked = gunsAreOut(phase) && guns.some(({ aim, cocked }) => cocked && aim !== null);
  return cocked ? t('stamp.cocked') : undefined;
}

function isInSpotlight({ phase }: JiangjuView, seat: Seat): boolean {
  if (phase.name === 'answers') return phase.waitingFor.includes(seat);
  return 'seat' in phase && phase.seat === seat;
}

function stampOf({ phase, players }: JiangjuView, seat: Seat): string | undefined {
  if (phase.name === 'bang' && phase.saved.includes(seat)) return t('stamp.saved');
  return isStaredDown(players, seat) ? t('stamp.stared') : undefined;
}

function Track({ level }: { readonly level: number }): ReactNode {
  return (
    <span className="jiangju-track">
      {range(1, FULL_TENSION).map((notch) => (
        <span key={notch} data-lit={notch <= level} />
      ))}
    </span>
  );
}

/** Once the Roles are shown: a true team, and what the round brought. */
function unmasked(view: JiangjuView, seat: Seat, role: RoleId): SeatStatus {
  const { phase, settings } = view;
  const { identity, cards } = at(view.players, seat);
  const team = trueTeam(identity, role);
  const line = lineOnShow(phase);
  const showsHand = settings.mode !== 'fast' && (phase.name === 'doves' || phase.name === 'ending');

  return {
    spotlight:
      phase.name === 'roles' ? team !== identity : line?.seat === seat || isAwarded(view, seat),
    badge: <RoleCard id={role} team={team} />,
    chip: line?.seat === seat ? signed(line.points) : undefined,
    ...(isAwarded(view, seat)
      ? { pose: 'cheering' }
      : { mood: team === identity ? undefined : 'smug' }),
    caption: showsHand ? (
      <Hand cards={cards} />
    ) : (
      <span className="jiangju-caption" data-faction={team}>
        <Glyph of={team} />
        {t(`roles.${role}`)}
      </span>
    ),
    description: t('seat.team', { team: t(`teams.${team}`) }),
  };
}

function isAwarded({ phase, settings, players }: JiangjuView, seat: Seat): boolean {
  if (settings.mode === 'fast') return at(players, seat).cards.length > 0;
  return phase.name === 'doves' && phase.award.winners.includes(seat);
}

/** Doves for the round's winners, or flowers for everyone. */
export function flightsOf(view: JiangjuView): Flight[] {
  const seats = allSeats(view.players.length);
  if (view.phase.name === 'flowers')
    return seats.map((to) => ({ from: 'middle', to, item: <Blossom />, count: 3 }));
  return seats
    .filter((seat) => isAwarded(view, seat))
    .map((to) => ({ from: 'middle', to, item: <Dove />, count: view.round }));
}

function Hand({ cards }: { readonly cards: readonly number[] }): ReactNode {
  if (cards.length === 0) return <span className="muted">{handText(cards)}</span>;
  return (
    <span className="jiangju-hand" role="img" aria-label={handText(cards)}>
      {cards.map((doves) => (
        <span key={doves}>
          <Dove />
          {doves}
        </span>
      ))}
    </span>
  );
}
