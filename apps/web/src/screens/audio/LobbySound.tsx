import { useEffect } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { aim } from '../../sound/effects/guns.ts';
import { bonk, cork } from '../../sound/effects/props.ts';
import { lobbyTune } from '../../sound/lobby-tune.ts';
import { after } from '../../sound/sound.ts';
import { speaker } from '../../sound/speaker.ts';
import { useTune } from '../../sound/useTune.ts';
import { FLIGHT_MS } from '../corks/useCorks.ts';

const PLAYERS_FOR_FULL_BAND = 8;
const popped = [...cork, ...after(FLIGHT_MS / 1_000, bonk)];

/** The corks, and a band that fills out as people sit down. */
export function LobbySound({ output }: { readonly output: AudioNode }): null {
  const { table, connection } = useTable();
  useTune(output, lobbyTune, table.players.length / PLAYERS_FOR_FULL_BAND);
  useEffect(
    () => connection.corks.listen(({ pop }) => speaker.play(pop ? popped : aim)),
    [connection],
  );
  return null;
}
