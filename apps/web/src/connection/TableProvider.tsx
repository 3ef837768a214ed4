import type { Credentials, Reply, SeatMove } from '@standoff/protocol';
import { isWatchCode } from '@standoff/protocol/codes';
import {
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
} from 'react';
import { isolate } from '../locales/catalogue.ts';
import { t } from '../locales/common.ts';
import { refusalText } from '../locales/refusals.ts';
import { hrefOf, maskAddress } from '../routes.ts';
import { useTableTheme } from '../theme/theme.ts';
import { Heads } from '../ui/heads.ts';
import { Interlude } from '../ui/Interlude.tsx';
import { Toast, useToast } from '../ui/Toast.tsx';
import type { DeviceView } from './inbox.ts';
import { forgetTable, noteTable } from './own-tables.ts';
import { isRefusal, type JoinFailure } from './retry.ts';
import { type AnyCommand, type Snapshot, TableConnection } from './table-connection.ts';
import { type Heard, useHeard } from './useHeard.ts';

export interface AtTable extends DeviceView {
  readonly connection: TableConnection;
  /** This device's connection is slower than the table can make up for. */
  readonly isPoor: boolean;
  readonly heard: readonly Heard[];
  /** Sends a command, and tells the user why if it is refused. */
  send(command: AnyCommand): Promise<Reply>;
}

const TableContext = createContext<AtTable | null>(null);

export function useTable(): AtTable {
  const atTable = useContext(TableContext);
  if (!atTable) throw new Error('useTable needs a TableProvider');
  return atTable;
}

/** Shows its children the table as someone with no seat and no controls would see it. */
export function AsSpectator({ children }: { readonly children: ReactNode }): ReactNode {
  const identity = { player: null, host: false, notice: null };
  return <TableContext value={{ ...useTable(), identity, mine: null }}>{children}</TableContext>;
}

interface Props {
  readonly code: string;
  readonly credentials: Credentials;
  /** Says why there is no table to show. Where it gives nothing, the usual words are used. */
  explain?(snapshot: Snapshot): ReactNode;
  readonly children: ReactNode;
}

/** Holds a connection for as long as it is mounted, and shows its children once there is a table. */
export function TableProvider({ code, credentials, explain, children }: Props): ReactNode {
  const [connection] = useState(() => new TableConnection(code, credentials));
  const snapshot = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const { status, failure, view, isPoor } = snapshot;
  const [toast, showToast] = useToast();
  const heard = useHeard(connection.talk);
  const codeHidden = view?.table.codeHidden;
  const identity = view?.identity;
  const game = view?.table.game;
  const note = useEffectEvent(() => view && noteTable(view, credentials));
  const warn = useEffectEvent(() => showToast(t('status.poor')));
  const tellOfMove = useEffectEvent(({ name, to }: SeatMove) => {
    const names = { name: isolate(name), to: isolate(to ?? '') };
    showToast(t(to === undefined ? 'match.seatMoved' : 'match.seatGiven', names));
  });

  useTableTheme(view?.table.theme);
  useEffect(() => connection.open(), [connection]);
  useEffect(() => connection.seatMoves.listen(tellOfMove), [connection]);
  useEffect(() => {
    // A closed audience may open again, and its viewers keep their names and points.
    if (status === 'gone' && !isWatchCode(code)) forgetTable(code);
  }, [status, code]);
  useEffect(() => {
    if (codeHidden !== undefined) maskAddress(codeHidden);
  }, [codeHidden]);
  useEffect(() => {
    if (identity && game && codeHidden !== undefined) note();
  }, [identity, game, codeHidden]);
  useEffect(() => {
    if (isPoor) warn();
  }, [isPoor]);

  const explanation = !view && explain?.(snapshot);
  if (explanation) return explanation;
  if (status === 'gone') {
    return <Interlude title={t('status.gone', { code })} detail={t('status.goneWhy')} />;
  }
  if (!view) return <Joining failure={failure} />;

  const send = async (command: AnyCommand): Promise<Reply> => {
    const reply = await connection.send(command);
    if (!reply.ok) showToast(refusalText(reply.reason, view.table.game));
    return reply;
  };

  return (
    <TableContext value={{ ...view, connection, isPoor, heard, send }}>
      <Heads value={view.heads}>{children}</Heads>
      <Toast text={status === 'open' ? toast : reconnectingText(failure)} />
    </TableContext>
  );
}

function Joining({ failure }: { readonly failure: JoinFailure | null }): ReactNode {
  if (!failure) return <Interlude title={t('status.joining')} busy />;
  return (
    <Interlude title={t('status.notInYet')} busy>
      <p className="muted" role="status">
        {failureText(failure)}
      </p>
      <a className="button" href={hrefOf({ page: 'home' })}>
        {t('home.link')}
      </a>
    </Interlude>
  );
}

function reconnectingText(failure: JoinFailure | null): string {
  return failure && isRefusal(failure) ? failureText(failure) : t('status.reconnecting');
}

function failureText(failure: JoinFailure): string {
  const cause = failure === 'noSocket' ? t('status.noSocket') : refusalText(failure);
  return t('status.retrying', { cause });
}
