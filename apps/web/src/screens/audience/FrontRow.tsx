import type { Face, Reaction, ServerMessages } from '@standoff/protocol';
import { reactions } from '@standoff/protocol/options';
import { at } from '@standoff/rules';
import { type CSSProperties, memo, type ReactNode, useEffect, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { animalNames } from '../../ui/puppet/animals.tsx';
import { colourOf } from '../../ui/puppet/coats.ts';
import type { Mood } from '../../ui/puppet/Expression.tsx';
import { Head } from '../../ui/puppet/Head.tsx';
import { inked } from '../../ui/puppet/ink.tsx';

const STIR_MS = 1_200;
/** A prime above the number of faces, so that stepping by it visits each once, all along the row. */
const STRIDE = 31;

const moods: Readonly<Record<Reaction, Mood>> = {
  cheer: 'gleeful',
  gasp: 'shocked',
  laugh: 'smug',
  boo: 'glum',
};

/** A head for each of the first viewers. One bobs for each reaction, and otherwise nothing moves. */
export function FrontRow({ faces }: { readonly faces: readonly Face[] }): ReactNode {
  const stir = useStir(faces.length);
  return (
    <div className="front-row" aria-hidden="true">
      {faces.map(({ look, head }, place) => (
        <Spectator
          key={place}
          look={look}
          head={head}
          place={place}
          reaction={stir[(place * STRIDE) % faces.length]}
        />
      ))}
    </div>
  );
}

/** The latest reactions, one for each head at most, until the crowd has been quiet for a moment. */
function useStir(heads: number): readonly Reaction[] {
  const { connection } = useTable();
  const [stir, setStir] = useState<readonly Reaction[]>([]);
  useEffect(
    () =>
      connection.reactions.listen((counts) =>
        setStir((old) => [...old, ...spelledOut(counts, heads)].slice(-heads)),
      ),
    [connection, heads],
  );
  useEffect(() => {
    if (stir.length === 0) return undefined;
    const timer = setTimeout(() => setStir([]), STIR_MS);
    return () => clearTimeout(timer);
  }, [stir]);
  return stir;
}

/** With more reactions than heads, each kind gets its share of them. */
function spelledOut(counts: ServerMessages['reactions'], heads: number): Reaction[] {
  const total = reactions.reduce((sum, kind) => sum + (counts[kind] ?? 0), 0);
  const scale = Math.min(1, heads / Math.max(1, total));
  return reactions.flatMap((kind) =>
    Array.from({ length: Math.round((counts[kind] ?? 0) * scale) }, () => kind),
  );
}

interface Props extends Face {
  readonly place: number;
  readonly reaction: Reaction | undefined;
}

const Spectator = memo(function Spectator({ look, head, place, reaction }: Props): ReactNode {
  return (
    <span data-stirred={reaction !== undefined} style={{ '--place': place } as CSSProperties}>
      <svg viewBox="-62 -72 124 170" aria-hidden="true">
        <g {...inked}>
          <path d="M-52 104V72q0-36 52-36t52 36v32z" fill={colourOf(look)} />
          <Head
            animal={at(animalNames, head)}
            mood={reaction ? moods[reaction] : 'calm'}
            gaze={null}
          />
        </g>
      </svg>
    </span>
  );
});
