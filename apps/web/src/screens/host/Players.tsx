import type { Command, PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/common.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { NameTag } from '../../ui/Emblem.tsx';

/** The host's list of everyone at the table, with what can be done about each. */
export function Players(): ReactNode {
  const { players } = useTable().table;
  if (players.length === 0) return <p className="muted">{t('lobby.empty')}</p>;
  return (
    <ul className="players" aria-label={t('menu.players')}>
      {players.map((player) => (
        <PlayerRow key={player.id} player={player} />
      ))}
    </ul>
  );
}

function PlayerRow({
  player: { id, name, look, ...flags },
}: {
  readonly player: PlayerView;
}): ReactNode {
  const { table, identity, send } = useTable();
  const playing = table.match && !table.match.winners ? table.match : null;
  const notes = [!flags.present && t('seat.away'), flags.host && t('seat.host')].filter(Boolean);
  const labelled = (action: string) => ({
    'aria-label': t('host.actionFor', { action, name: isolate(name) }),
    children: action,
  });
  const order = (command: Command) => (): void => void send(command);
  const isOther = id !== identity.player;

  return (
    <li>
      <span className="players-name">
        <NameTag look={look} name={name} /> <span className="muted">{notes.join(' · ')}</span>
      </span>
      {!playing && (
        <Button
          {...labelled(t(flags.sittingOut ? 'host.sitIn' : 'host.sitOut'))}
          onClick={order({ type: 'sitOut', player: id, out: !flags.sittingOut })}
        />
      )}
      {isOther && !flags.host && (
        <Button
          {...labelled(t('host.share'))}
          onClick={order({ type: 'handOver', player: id, keep: true })}
        />
      )}
      {isOther && (
        <>
          <ConfirmButton
            {...labelled(t('host.handOver'))}
            sure={t('host.sure')}
            onConfirm={order({ type: 'handOver', player: id, keep: false })}
          />
          <ConfirmButton
            {...labelled(t('host.kick'))}
            sure={t('host.sure')}
            onConfirm={order({ type: 'kick', player: id })}
          />
        </>
      )}
      {playing && flags.present && !playing.seats.some(({ player }) => player === id) && (
        <Refills player={id} name={name} />
      )}
    </li>
  );
}

/** A watcher can take over any seat whose player has left or is away. */
function Refills({ player, name }: { readonly player: number; readonly name: string }): ReactNode {
  const { table, send } = useTable();
  return table.match?.seats.map((holder, seat) => {
    if (table.players.some(({ id, present }) => id === holder.player && present)) return null;
    return (
      <Button
        key={`${holder.look}.${holder.name}`}
        tone="main"
        className="players-refill"
        onClick={() => void send({ type: 'refill', seat, player })}
      >
        {t('host.refill', { seat: isolate(holder.name), name: isolate(name) })}
      </Button>
    );
  });
}
