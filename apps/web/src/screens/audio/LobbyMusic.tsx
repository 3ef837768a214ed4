import { useTable } from '../../connection/TableProvider.tsx';
import { lobbyTune } from '../../sound/lobby-tune.ts';
import { useTune } from '../../sound/useTune.ts';

const PLAYERS_FOR_FULL_BAND = 8;

/** The band fills out as people sit down. */
export function LobbyMusic({ output }: { readonly output: AudioNode }): null {
  const { table } = useTable();
  useTune(output, lobbyTune, table.players.length / PLAYERS_FOR_FULL_BAND);
  return null;
}
