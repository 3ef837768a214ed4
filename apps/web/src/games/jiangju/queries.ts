import { at, type Seat, seatsWhere, sum } from '@standoff/rules';
import {
  FULL_TENSION,
  type JiangjuPhase,
  type JiangjuView,
  raisedGuns,
  type ScoreLine,
} from '@standoff/rules/jiangju';
import type { Aim } from '../../ui/ring/Ring.tsx';

export function isDark(phase: JiangjuPhase): boolean {
  return phase.name === 'dark' || (phase.name === 'breath' && phase.dark);
}

export function aimsInSecret({ name }: JiangjuPhase): boolean {
  return name === 'draw' || name === 'dark';
}

/** From the moment the aims are shown until the bang. */
export function gunsAreOut({ name }: JiangjuPhase): boolean {
  return ['drawn', 'standoff', 'answers', 'lastGun', 'dark', 'breath'].includes(name);
}

/** The line of the scoring that this beat explains. */
export function lineOnShow(phase: JiangjuPhase): ScoreLine | undefined {
  return phase.name === 'score' ? phase.lines.at(-1) : undefined;
}

/** The guns as everyone sees them. In the dark they are only a memory of where they pointed. */
export function aimsOf({ phase, players, shots }: JiangjuView): Aim[] {
  if (['haunting', 'doves', 'ending'].includes(phase.name)) return [];
  if (shots) {
    const line = lineOnShow(phase);
    return shots.map(({ by, gun, at: target }) => {
      const counts = line?.seat === target && line.by.includes(by);
      const state = phase.name === 'bang' ? 'firing' : counts ? 'taut' : 'spent';
      const ends = phase.name === 'bang' && phase.saved.includes(target) ? 'stopped' : undefined;
      return { from: by, at: target, gun, state, ends };
    });
  }
  if (!gunsAreOut(phase)) return [];
  return players.flatMap(({ guns }, from) =>
    guns.map(({ aim, cocked }, gun): Aim => {
      const taut = cocked || phase.name === 'breath';
      return { from, at: aim, gun, state: isDark(phase) ? 'spent' : taut ? 'taut' : 'aiming' };
    }),
  );
}

/** How near the bang is. With a track each they add up, and a player with no gun up counts as full. */
export function tensionOf({ settings, players }: JiangjuView): { level: number; full: number } {
  if (settings.tension === 'shared') return { level: at(players, 0).track, full: FULL_TENSION };
  const tracks = players.map((player) => (raisedGuns(player) > 0 ? player.track : FULL_TENSION));
  return { level: sum(tracks), full: FULL_TENSION * players.length };
}

function gunsRaised({ players }: JiangjuView): number {
  return sum(players.map(raisedGuns));
}

/** Flowers are meant as a surprise, but not when they are near and would void cards that were won. */
export function cardsAreAtRisk(view: JiangjuView): boolean {
  return gunsRaised(view) <= 2 && view.players.some(({ cards }) => cards.length > 0);
}

export function loweringVoidsCards(view: JiangjuView): boolean {
  return cardsAreAtRisk(view) && gunsRaised(view) === 1;
}

export function shootersOf({ shots }: JiangjuView, seat: Seat): Seat[] {
  return [...new Set(shots?.filter((shot) => shot.at === seat).map(({ by }) => by))];
}

export function theDead({ players }: JiangjuView): Seat[] {
  return seatsWhere(players, ({ alive }) => !alive);
}
