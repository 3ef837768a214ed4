import type { TableView } from '@standoff/protocol';
import type { GameId, SeatRange } from '@standoff/rules';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameIdOf, gameIds, seatRange } from '../../games/facts.ts';
import { manifests } from '../../games/index.ts';
import { gameLoaders } from '../../games/load.ts';
import { Poster } from '../../games/Poster.tsx';
import { gameWord, misfit } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { usePrefetch } from '../../on-demand.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Fields.tsx';
import { Tonight } from '../evening/Tonight.tsx';
import { AddBot } from '../host/AddBot.tsx';
import { useGuidance } from '../learn/guidance.ts';
import { GameSettings, TempoSettings } from '../settings/Settings.tsx';
import { seatsForAllText, upNextText } from './up-next.ts';

function seatsFor(game: GameId, table: TableView): SeatRange {
  return seatRange(game, game === table.game ? table.settings : {});
}

function misfitAt(table: TableView, game: GameId): string | null {
  const playing = table.players.filter(({ sittingOut }) => !sittingOut);
  return misfit(seatsFor(game, table), playing.length);
}

/** The choice of game and its settings. Everyone sees it; only the host can change it. */
export function Setup(): ReactNode {
  const { table, identity, send } = useTable();
  const chosen = gameIdOf(table);
  const Artwork = manifests[chosen].Poster;

  // Fetched now, so that the match starts without a wait.
  usePrefetch(gameLoaders[chosen]);

  return (
    <div className="lobby-setup">
      <fieldset className="lobby-posters" aria-label={t('lobby.game')} disabled={!identity.host}>
        {gameIds.map((game) => (
          <label key={game}>
            <input
              className="overlaid"
              type="radio"
              name="game"
              checked={game === chosen}
              onChange={() => void send({ type: 'chooseGame', game })}
            />
            <Poster
              game={game}
              seats={seatsFor(game, table)}
              notice={table.players.length > 0 ? misfitAt(table, game) : null}
            />
          </label>
        ))}
      </fieldset>
      <div className="lobby-pitch">
        <div className="poster-art" data-mood={chosen}>
          <Artwork />
        </div>
        <p>{gameWord(chosen, 'pitch')}</p>
        {identity.host && (
          <Switch
            label={t('lobby.water')}
            on={table.theme === 'water'}
            onChange={(on) => void send({ type: 'setTheme', theme: on ? 'water' : 'classic' })}
          />
        )}
      </div>
      <section className="settings" aria-label={t('lobby.settings')}>
        <GameSettings />
        <TempoSettings />
      </section>
    </div>
  );
}

export function StartBar({ children }: { readonly children?: ReactNode }): ReactNode {
  const { table, identity, send } = useTable();
  const [teach] = useGuidance();
  const game = gameIdOf(table);
  const name = gameWord(game, 'name');
  const lineup = upNextText(table);
  const reason = lineup === null ? misfitAt(table, game) : null;
  const problem = reason && t('lobby.misfit', { game: name, reason });
  return (
    <footer className="bar">
      <p className="bar-line" role="status">
        {problem ?? lineup ?? t(identity.host ? 'lobby.ready' : 'lobby.waiting')}{' '}
        {lineup && identity.host && seatsForAllText(table)}
      </p>
      {identity.host && (
        <Button
          tone="main"
          className="bar-call"
          barred={reason !== null}
          onClick={() => void send({ type: 'start', turn: table.turn, teach })}
        >
          {t('lobby.start', { game: name })}
        </Button>
      )}
      {identity.host && <AddBot />}
      <Tonight />
      {children}
    </footer>
  );
}
