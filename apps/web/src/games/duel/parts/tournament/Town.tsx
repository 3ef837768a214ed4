import type { Seat } from '@standoff/rules';
import { finalOf, isGhost, type League, SMALL_TABLE, type Tournament } from '@standoff/rules/duel';
import type { CSSProperties, ReactNode } from 'react';
import type { StageProps } from '../../../screens.ts';
import { Street } from '../Street.tsx';
import { Bracket } from './Bracket.tsx';
import {
  type Bout,
  boutsOfStage,
  boutToWatch,
  featuredBouts,
  isHeat,
  MOST_STREETS,
} from './bouts.ts';
import { castIn, hauntingsIn, withPlaces } from './cast.ts';
import { LongStandings } from './LongStandings.tsx';
import { Onlookers } from './Onlookers.tsx';
import { Sidelines } from './Sidelines.tsx';
import { Standings } from './Standings.tsx';
import './town.css';

/** With more duels than this at once, there is room for the streets or the bracket, but not both. */
const MOST_BESIDE_BRACKET = 4;

type Props = StageProps<Tournament> & { readonly me?: Seat };

/** A whole tournament. A player's phone shows one duel of it. */
export function Town(props: Props): ReactNode {
  const { view, me } = props;
  const streets = me === undefined ? boutsOfStage(view) : [boutToWatch(view, me) ?? []].flat();
  return (
    <div className="town">
      {view.league ? (
        <LeagueTown {...props} league={view.league} streets={streets} />
      ) : (
        <KnockoutTown {...props} streets={streets} />
      )}
    </div>
  );
}

type WithStreets = Props & { readonly streets: readonly Bout[] };

/** The duels beside the bracket. */
function KnockoutTown(props: WithStreets): ReactNode {
  const { view, cast, me, streets } = props;
  const isFinal = view.stage === finalOf(view.ties).stage && streets.length > 0;
  const isCrowded = streets.length > MOST_BESIDE_BRACKET;
  // A ghost's phone needs the room for its controls.
  const isHaunting = me !== undefined && isGhost(view, me);
  return (
    <div className="town-parts" data-streets={streets.length} data-crowded={isCrowded}>
      {streets.length > 0 && <Streets {...props} />}
      {!isFinal && !isHaunting && (
        <Bracket
          view={view}
          cast={cast}
          me={me}
          inStreet={isCrowded ? [] : streets.flatMap(({ seats }) => seats)}
        />
      )}
    </div>
  );
}

/** The standings between stages, and otherwise the duels, with everyone else looking on. */
function LeagueTown(props: WithStreets & { readonly league: League }): ReactNode {
  const { view, cast, me, league, streets } = props;
  if (streets.length === 0) {
    const Table = league.order.length > SMALL_TABLE ? LongStandings : Standings;
    return <Table view={view} cast={cast} league={league} me={me} />;
  }
  if (streets.length > MOST_STREETS) return <LargeHeat {...props} />;
  const onlookers = league.order.filter(
    (seat) => !streets.some(({ seats }) => seats.includes(seat)),
  );
  return (
    <div
      className="town-league"
      style={{ '--columns': columnsFor(streets.length) } as CSSProperties}
    >
      <Streets {...props} />
      {me === undefined && onlookers.length > 0 && (
        <Onlookers view={view} cast={cast} seats={onlookers} />
      )}
    </div>
  );
}

/** A few duels in full, over all of them in small. */
function LargeHeat(props: WithStreets): ReactNode {
  const { view, cast, streets } = props;
  const featured = featuredBouts(view);
  return (
    <div className="town-league" style={{ '--columns': featured.length } as CSSProperties}>
      <Streets {...props} streets={featured} />
      <Sidelines view={view} cast={cast} bouts={streets} featured={featured} />
    </div>
  );
}

/** Two streets stand side by side, and more in a grid about twice as wide as it is high. */
function columnsFor(streets: number): number {
  return streets <= 2
    ? streets
    : Math.ceil(streets / Math.max(2, Math.round(Math.sqrt(streets / 2))));
}

function Streets({ view, cast, streets }: WithStreets): ReactNode {
  const isOver = ({ duel }: Bout): number => Number(duel.phase === 'over');
  const featured = streets.toSorted((a, b) => isOver(a) - isOver(b)).slice(0, 2);
  const placed = withPlaces(view, cast);
  return (
    <div className="town-streets">
      {streets.map((bout) => (
        <div
          key={bout.place}
          className="town-street"
          data-over={bout.duel.phase === 'over'}
          data-featured={featured.includes(bout)}
        >
          <Street
            view={bout.duel}
            cast={castIn(bout, placed)}
            winner={winningSide(bout)}
            isHeat={isHeat(view, bout.stage)}
            hauntings={hauntingsIn(view, bout, cast)}
          />
        </div>
      ))}
    </div>
  );
}

function winningSide({ seats, result }: Bout): number | undefined {
  return result ? seats.indexOf(result.winner) : undefined;
}
