import type { CreatedRoom } from '@standoff/protocol';
import { type ReactNode, use } from 'react';
import { type Answer, createRoom } from '../../connection/api.ts';
import { keepHostToken } from '../../connection/tokens.ts';
import { isGameId } from '../../games/facts.ts';
import { loadScreens } from '../../games/load.ts';
import { t } from '../../locales/common.ts';
import { refusalText } from '../../locales/refusals.ts';
import { showAddress } from '../../routes.ts';
import { Interlude } from '../../ui/Interlude.tsx';
import { loadMatch, PlayerTable } from '../player/PlayerTable.tsx';
import { SoloStart } from './SoloStart.tsx';

/** One table for each visit to this page, however often it renders. */
let opening: Promise<Answer<CreatedRoom>> | undefined;

async function openTable(game: string): Promise<Answer<CreatedRoom>> {
  const answer = await createRoom(game);
  if ('error' in answer) return answer;
  const { code, hostToken } = answer.body;
  keepHostToken(code, hostToken);
  // From here it is a table like any other, and a reload returns to it.
  showAddress({ page: 'player', code });
  return answer;
}

/** A match against bots, with nothing to fill in. */
export default function SoloPage({ game }: { readonly game: string }): ReactNode {
  if (!isGameId(game)) return <Interlude title={t('rules.unknown')} />;
  void loadScreens(game);
  void loadMatch();
  opening ??= openTable(game);
  const answer = use(opening);
  if ('error' in answer) return <Interlude title={refusalText(answer.error)} />;
  return (
    <PlayerTable code={answer.body.code}>
      <SoloStart />
    </PlayerTable>
  );
}
