import type { Command, PlayerView, SeatView, TableView, Watcher } from '@standoff/protocol';
import { allSeats, at, isHeatsView, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { hostToken } from '../../connection/tokens.ts';
import { botLevels } from '../../games/text.ts';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { castOf } from '../../ui/cast.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { isCrowd } from '../crowd/size.ts';
import { useNameSearch } from '../crowd/useNameSearch.tsx';
import { byName } from '../seats/people.ts';
import { SeatChoices } from '../talk/SeatChoices.tsx';
import { isSharingControls } from './sharing.ts';
import { useAddBot } from './useAddBot.ts';
import './host.css';

/** Of a crowd, until the host asks for all: the rest of the menu must stay within reach. */
const FIRST_SHOWN = 4;
/** With more to choose from, a seat has one button, which opens a picker. */
const MOST_OFFERS_A_SEAT = 3;

/** The host's list of everyone at the table, with what can be done about each. */
export function Players(): ReactNode {
  const { table, identity } = useTable();
  const watchers = identity.watchers ?? [];
  const search = useNameSearch(table.players.map(({ name }) => name));
  const [showsAll, setShowsAll] = useState(false);
  if (table.players.length + watchers.length === 0) {
    return <p className="muted">{t('lobby.empty')}</p>;
  }
  const isLong = isCrowd(table.players.length);
  const found = isLong
    ? table.players.filter(({ name }) => search.matches(name)).toSorted(byName)
    : table.players;
  const shown = isLong && !showsAll ? found.slice(0, FIRST_SHOWN) : found;
  return (
    <div className="players-list">
      {search.field}
      <ul className="players" aria-label={t('menu.players')}>
        {shown.map((player) => (
          <PlayerRow key={player.id} player={player} />
        ))}
        {watchers.map((watcher) => (
          <WatcherRow key={watcher.id} watcher={watcher} />
        ))}
      </ul>
      {shown.length < found.length && (
        <Button onClick={() => setShowsAll(true)}>
          {t('crowd.showAll', { number: found.length })}
        </Button>
      )}
    </div>
  );
}

/** A watcher has no name, so the host knows them by how much they have reacted. */
function WatcherRow({ watcher }: { readonly watcher: Watcher }): ReactNode {
  const { send } = useTable();
  const { id, reactions, muted } = watcher;
  const name = evening('talk.watcher', { number: id });
  const action = evening(muted ? 'talk.unmute' : 'talk.mute');
  return (
    <li>
      <span className="players-name">
        <b>{name}</b>
        <span className="muted">{evening('talk.reactions', { total: reactions })}</span>
      </span>
      <Button
        aria-label={t('host.actionFor', { action, name })}
        onClick={() => void send({ type: 'muteWatcher', watcher: id, muted: !muted })}
      >
        {action}
      </Button>
    </li>
  );
}

function PlayerRow({ player }: { readonly player: PlayerView }): ReactNode {
  const { table, identity, options, send } = useTable();
  const { id, name, look, bot, sittingOut, muted } = player;
  const level = bot !== null && botLevels(table.game)[bot]?.name;
  const notes = [level, !player.present && t('seat.away'), player.host && t('seat.host')];
  const labelled = (action: string): { 'aria-label': string; children: string } => ({
    'aria-label': t('host.actionFor', { action, name: isolate(name) }),
    children: action,
  });
  const order = (command: Command) => (): void => void send(command);
  const isOther = id !== identity.player;
  // The first phone's controls are only lent, and it cannot pass them on.
  const isLent = isSharingControls(table, options) && !hostToken(table.code);
  const canHost = isOther && bot === null && !isLent;

  return (
    <li>
      <span className="players-name">
        <NameTag look={look} name={name} isBot={bot !== null} />{' '}
        <span className="muted">{notes.filter(Boolean).join(' · ')}</span>
      </span>
      {seatsInPlay(table).length === 0 && (
        <Button
          {...labelled(t(sittingOut ? 'host.sitIn' : 'host.sitOut'))}
          onClick={order({ type: 'sitOut', player: id, out: !sittingOut })}
        />
      )}
      {isOther && table.talk !== 'off' && (
        <Button
          {...labelled(evening(muted ? 'talk.unmute' : 'talk.mute'))}
          onClick={order({ type: 'mute', player: id, muted: !muted })}
        />
      )}
      {canHost && !player.host && (
        <Button
          {...labelled(t('host.share'))}
          onClick={order({ type: 'handOver', player: id, keep: true })}
        />
      )}
      {canHost && (
        <ConfirmButton
          {...labelled(t('host.handOver'))}
          sure={t('host.sure')}
          onConfirm={order({ type: 'handOver', player: id, keep: false })}
        />
      )}
      {isOther && (
        <ConfirmButton
          {...labelled(t('host.kick'))}
          sure={t('host.sure')}
          onConfirm={order({ type: 'kick', player: id })}
        />
      )}
    </li>
  );
}

/** The bots that make up short heats come last, and their seats are not for giving away. */
function seatsInPlay({ match }: TableView): readonly SeatView[] {
  if (!match || match.winners) return [];
  return isHeatsView(match.view) ? match.seats.slice(0, match.view.players) : match.seats;
}

/** A seat with no person at it can go to someone who is watching; an empty one, to a bot too. */
export function Refills(): ReactNode {
  const { table, send } = useTable();
  const addBot = useAddBot();
  const [giving, setGiving] = useState<Seat | null>(null);
  const seats = seatsInPlay(table);
  const watchers = table.players.filter(
    ({ id, present, bot }) => present && bot === null && !seats.some(({ player }) => player === id),
  );

  function offers({ player, name }: SeatView, seat: Seat): { label: string; give(): void }[] {
    const holder = table.players.find(({ id }) => id === player);
    if (holder?.present && holder.bot === null) return [];
    const toWatchers = watchers.map((watcher) => ({
      label: t('host.refill', { seat: isolate(name), name: isolate(watcher.name) }),
      give: () => void send({ type: 'refill', seat, player: watcher.id }),
    }));
    const toPicker = {
      label: t('host.refillTo', { seat: isolate(name) }),
      give: () => setGiving(seat),
    };
    const toPeople = watchers.length > MOST_OFFERS_A_SEAT ? [toPicker] : toWatchers;
    const toBot = {
      label: t('bots.refill', { seat: isolate(name) }),
      give: () => void addBot('normal', seat),
    };
    return holder?.present ? toPeople : [...toPeople, toBot];
  }

  function giveTo(seat: Seat, { id }: PlayerView): void {
    setGiving(null);
    void send({ type: 'refill', seat, player: id });
  }

  const given = giving === null ? undefined : seats[giving];
  return (
    <>
      {seats.flatMap(offers).map(({ label, give }) => (
        <Button key={label} tone="main" onClick={give}>
          {label}
        </Button>
      ))}
      {giving !== null && given && (
        <SeatChoices
          key={giving}
          label={t('host.refillTo', { seat: isolate(given.name) })}
          cast={castOf(watchers)}
          seats={allSeats(watchers.length)}
          onPick={(index) => giveTo(giving, at(watchers, index))}
        />
      )}
    </>
  );
}
