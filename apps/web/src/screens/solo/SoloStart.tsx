import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameIdOf, seatRange } from '../../games/facts.ts';
import { t } from '../../locales/common.ts';
import { recall, remember } from '../../storage/storage.ts';
import { Interlude } from '../../ui/Interlude.tsx';
import { botNames } from '../host/bot-names.ts';
import { useGuidance } from '../learn/guidance.ts';
import { Player } from '../player/PlayerTable.tsx';

/** Enough to stay lively when one or two drop out, and few enough to follow. */
const IDEAL_SEATS = 5;

/** Takes a seat, fills the others with bots, and starts. If a step fails, the lobby takes over. */
export function SoloStart(): ReactNode {
  const { table, send } = useTable();
  const [teach] = useGuidance();
  const [isSetUp, setIsSetUp] = useState(false);

  const begun = useRef(false);
  const setUp = useEffectEvent(async () => {
    if (begun.current) return;
    begun.current = true;
    const name = recall('name')?.trim() || standInName();
    const { min, max } = seatRange(gameIdOf(table));
    const rivals = botNames([name]).slice(0, Math.min(max, Math.max(min, IDEAL_SEATS)) - 1);
    // On taking its seat the connection adds its randomness, which must go ahead of the deal.
    await send({ type: 'sit', name });
    // A table takes commands in the order sent, so none need wait for the one before.
    await Promise.all([
      ...rivals.map((rival) => send({ type: 'addBot', name: rival, level: 'normal' })),
      send({ type: 'start', turn: table.turn, teach }),
    ]);
    setIsSetUp(true);
  });
  useEffect(() => void setUp(), []);

  return isSetUp ? <Player name={null} /> : <Interlude title={t('solo.dealing')} busy />;
}

/** It is remembered, so that the visitor can be asked for a real one later. */
function standInName(): string {
  const name = t('solo.name');
  remember('standInName', name);
  return name;
}
