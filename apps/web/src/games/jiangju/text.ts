import { at, type Seat, seatsWhere, sum } from '@standoff/rules';
import {
  type Award,
  type Ending,
  ghostsRise,
  type Happening,
  type JiangjuAction,
  type JiangjuEvent,
  type JiangjuView,
  rivalOf,
  roundsOf,
  type ScoreLine,
  trueTeam,
} from '@standoff/rules/jiangju';
import { numberStyle } from '../../locales/catalogue.ts';
import { t as common } from '../../locales/common.ts';
import type { Cast } from '../../ui/cast.ts';
import { cardsAreAtRisk, lineOnShow, theDead } from './queries.ts';
import { t } from './t.ts';

const MOST_NAMED = 3;

export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

const plainNumber = numberStyle();

export function figure(points: number): string {
  return plainNumber(points).replace('-', '−');
}

export function signed(points: number): string {
  return points > 0 ? `+${figure(points)}` : figure(points);
}

export function handText(cards: readonly number[]): string {
  const count = t('cards', { count: cards.length });
  if (cards.length === 0) return count;
  return t('hand', { cards: count, doves: t('doves', { count: sum(cards) }) });
}

export function progress({ round, settings }: JiangjuView): string {
  const rounds = roundsOf(settings);
  return rounds === 1 ? t('onlyRound') : t('round', { round, rounds });
}

export function headline(view: JiangjuView, cast: Cast): string {
  const { phase } = view;
  switch (phase.name) {
    case 'consent':
    case 'look':
    case 'scene':
    case 'dark':
    case 'haunting':
      return t(`headline.${phase.name}`);
    case 'flashback':
      return t('headline.flashback', { name: cast.name(phase.seat) });
    case 'lastGun':
      return sentences(t('headline.lastGun', { name: cast.name(phase.seat) }), riskToCards(view));
    case 'draw':
      return t('headline.draw');
    case 'drawn':
      return t(phase.late.length > 0 ? 'headline.late' : 'headline.drawn');
    case 'standoff':
      return sentences(lastHappening(view, cast) ?? t('headline.standoff'), riskToCards(view));
    case 'answers':
      return t('headline.answers', { name: cast.name(phase.cocker) });
    case 'breath':
      if (phase.dark) return t(`headline.count.${phase.count as 1}`);
      return sentences(lastHappening(view, cast), t('headline.breath'));
    case 'bang':
      return explainBang(view, phase.saved, cast);
    case 'roles':
      return explainRoles(view, cast);
    case 'score':
      return explainLine(view, lineOnShow(phase), cast);
    case 'doves':
      return explainAward(phase.award, view.players.length);
    case 'flowers':
      return t('ending.flowers');
    case 'ending':
    case 'over':
      return explainEnding(view, phase.ending, cast);
  }
}

export function riskToCards(view: JiangjuView): string | null {
  return cardsAreAtRisk(view) ? t('headline.cardsAtRisk') : null;
}

export function waitingFor(seats: readonly Seat[], cast: Cast): string {
  if (seats.length >= MOST_NAMED) return t('headline.waitingMany', { count: seats.length });
  return t('headline.waiting', { names: cast.names(seats) });
}

export function lastHappening({ happenings }: JiangjuView, cast: Cast): string | null {
  const last = happenings.at(-1);
  return last ? tell(last, cast) : null;
}

function tell(happening: Happening, cast: Cast): string {
  if (happening.type === 'sirens') return t(`happened.${happening.cause}`);
  const name = cast.name(happening.seat);
  if (happening.type === 'lowered' || happening.type === 'cocked') {
    return t(`happened.${happening.type}`, { name });
  }
  if (happening.target === null) return t('happened.vest', { name });
  if (happening.target === happening.seat) return t('happened.aimedAtSelf', { name });
  const target = cast.name(happening.target);
  if (happening.type === 'aimed') return t('happened.aimed', { name, target });
  return t(happening.power === 'stare' ? 'happened.stare' : 'happened.dossier', { name, target });
}

function explainBang(view: JiangjuView, saved: readonly Seat[], cast: Cast): string {
  const vests = saved.length > 0 && t('headline.saved', { names: cast.names(saved) });
  const dead = theDead(view);
  const count = dead.length;
  if (count === view.players.length) return t('headline.killedAll');
  if (count === 0) return sentences(t('headline.killedNone'), vests);
  const key = count > MOST_NAMED ? 'headline.killedMany' : 'headline.killed';
  return sentences(t(key, { count, names: cast.names(dead) }), vests);
}

function moleName({ players }: JiangjuView, cast: Cast): string {
  return cast.name(players.findIndex(({ role }) => role === 'mole'));
}

function explainRoles(view: JiangjuView, cast: Cast): string {
  const others = seatsWhere(
    view.players,
    ({ identity, role }) =>
      role !== null && role !== 'mole' && trueTeam(identity, role) !== identity,
  );
  return sentences(
    t('headline.mole', { name: moleName(view, cast) }),
    others.length > 0 && t('headline.switched', { names: cast.names(others) }),
  );
}

function explainLine(view: JiangjuView, line: ScoreLine | undefined, cast: Cast): string {
  const role = line && at(view.players, line.seat).role;
  if (!line || !role) return '';
  const isByCrowd = line.reason === 'haunted' && view.crowdHaunts === line.seat;
  return t(`headline.${isByCrowd ? 'hauntedByCrowd' : line.reason}`, {
    name: cast.name(line.seat),
    role: t(`roles.${role}`),
    points: signed(line.points),
    team: t(`teams.${line.team}`),
  });
}

function explainAward({ reason, taker, totals }: Award, count: number): string {
  if (taker === null) return t('headline.level', { high: figure(totals.official) });
  return t(`headline.${reason}`, {
    team: t(`teams.${taker}`),
    rivals: t(`teams.${rivalOf(taker)}`),
    high: figure(totals[taker]),
    low: figure(totals[rivalOf(taker)]),
    count,
  });
}

function explainEnding(view: JiangjuView, ending: Ending, cast: Cast): string {
  if (!('faction' in ending)) return t(`ending.${ending.reason}`, { name: moleName(view, cast) });
  const team = t(`teams.${ending.faction}`);
  return sentences(t(`ending.${ending.reason}`, { team }), t('ending.countYours'));
}

export function cue({ phase }: JiangjuView, cast: Cast): string {
  if (phase.name === 'over') return '';
  if (phase.name === 'breath' && phase.dark) return t(`headline.count.${phase.count as 1}`);
  return t(`cue.${phase.name}`, { name: 'seat' in phase ? cast.name(phase.seat) : '' });
}

export function callLabel(view: JiangjuView, call: JiangjuAction | null): string | null {
  if (call) return t('calls.press');
  const { phase, round, settings } = view;
  switch (phase.name) {
    case 'consent':
    case 'scene':
      return t(`calls.${phase.name}`);
    case 'bang':
      return ghostsRise(view) ? null : t('calls.bang');
    case 'roles':
      return t('calls.score');
    case 'doves':
      return round < roundsOf(settings) ? t('calls.round') : null;
    case 'ending':
    case 'flowers':
      return t('calls.credits');
    default:
      return null;
  }
}

export function announce(event: JiangjuEvent, cast: Cast): string | null {
  switch (event.type) {
    case 'aimed':
      // A paid move is the headline already.
      return event.free ? tell(event, cast) : null;
    case 'stayed':
    case 'dossier':
      return t(`events.${event.type}`, { name: cast.name(event.seat) });
    case 'crowdHaunted':
      return common('crowdGhost.haunts', { name: cast.name(event.target) });
    case 'haunted':
      return t('events.haunted', { name: cast.name(event.seat), target: cast.name(event.target) });
    case 'bang':
      return sentences(
        ...event.shots.map((shot) =>
          t('events.shot', { name: cast.name(shot.by), target: cast.name(shot.at) }),
        ),
      );
    default:
      return null;
  }
}

/** Players change sides, so the faction that is ahead is left out: it is not who won. */
export function verdict(view: JiangjuView, cast: Cast, [winner]: readonly Seat[]): string {
  if (view.phase.name !== 'over' || !('faction' in view.phase.ending)) return headline(view, cast);
  if (winner === undefined) return t('ending.noHand');
  return t('ending.bestHand', { hand: handText(at(view.players, winner).cards) });
}

export function score(view: JiangjuView, seat: Seat): { rank: number; text: string } {
  const { role, cards } = at(view.players, seat);
  // Cards come first: all three together carry fewer than ten doves.
  const rank = 10 * cards.length + sum(cards);
  const hand = handText(cards);
  // Only flowers end a match with the Roles still hidden.
  if (role === null) return { rank, text: t(rank > 0 ? 'flowersAndHand' : 'flowers', { hand }) };
  return { rank, text: view.settings.mode === 'fast' ? t(`roles.${role}`) : hand };
}
