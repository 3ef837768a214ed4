import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { contribution } from '../../connection/contributions.ts';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameIdOf, seatRange } from '../../games/facts.ts';
import { t } from '../../locales/common.ts';
import { Interlude } from '../../ui/Interlude.tsx';
import { botNames } from '../host/bot-names.ts';
import { useGuidance } from '../learn/guidance.ts';
import { Player } from '../player/PlayerTable.tsx';

/** Enough for a bluff to matter, and few enough to follow. */
const IDEAL_SEATS = 4;

/** Takes a seat, fills the others with bots, and starts. If a step fails, the lobby takes over. */
export function SoloStart({ name }: { readonly name: string }): ReactNode {
  const { table, send } = useTable();
  const [teach] = useGuidance();
  const [isSetUp, setIsSetUp] = useState(false);

  const begun = useRef(false);
  const setUp = useEffectEvent(async () => {
    if (begun.current) return;
    begun.current = true;
    const { min, max } = seatRange(gameIdOf(table));
    const rivals = botNames([name]).slice(0, Math.min(max, Math.max(min, IDEAL_SEATS)) - 1);
    // A table takes commands in the order sent, so none need wait for the one before.
    await Promise.all([
      send({ type: 'sit', name }),
      send(contribution(table.commitment)),
      ...rivals.map((rival) => send({ type: 'addBot', name: rival, level: 'normal' })),
      send({ type: 'start', turn: table.turn, teach }),
    ]);
    setIsSetUp(true);
  });
  useEffect(() => void setUp(), []);

  return isSetUp ? <Player name={null} /> : <Interlude title={t('solo.dealing')} busy />;
}
