import type { Seat } from '@standoff/rules';
import { finalOf, type Knockout } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import type { StageProps } from '../../../screens.ts';
import { Street } from '../Street.tsx';
import { Bracket } from './Bracket.tsx';
import { type Bout, boutsOf, boutToWatch } from './bouts.ts';
import { castIn } from './cast.ts';
import './town.css';

/** With more duels than this at once, there is room for the streets or the bracket, but not both. */
const MOST_BESIDE_BRACKET = 4;

/** A whole knockout: its duels beside the bracket. A player's phone shows one duel of them. */
export function Town({ view, cast, me }: StageProps<Knockout> & { readonly me?: Seat }): ReactNode {
  const streets = me === undefined ? boutsOnShow(view) : [boutToWatch(view, me) ?? []].flat();
  const isFinal = view.stage === finalOf(view.ties).stage && streets.length > 0;
  const isCrowded = streets.length > MOST_BESIDE_BRACKET;
  return (
    <div className="town">
      <div className="town-parts" data-streets={streets.length} data-crowded={isCrowded}>
        {streets.length > 0 && (
          <div className="town-streets">
            {streets.map((bout) => (
              <div key={bout.place} className="town-street" data-over={bout.duel.phase === 'over'}>
                <Street view={bout.duel} cast={castIn(bout, cast)} winner={winningSide(bout)} />
              </div>
            ))}
          </div>
        )}
        {!isFinal && (
          <Bracket
            view={view}
            cast={cast}
            me={me}
            inStreet={isCrowded ? [] : streets.flatMap(({ seats }) => seats)}
          />
        )}
      </div>
    </div>
  );
}

/** A duel that is over keeps its place, so that the others do not jump about. */
function boutsOnShow(view: Knockout['publicView']): Bout[] {
  return boutsOf(view).filter(({ stage }) => stage === view.stage);
}

function winningSide({ seats, result }: Bout): number | undefined {
  return result ? seats.indexOf(result.winner) : undefined;
}
