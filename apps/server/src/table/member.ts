import { type Forecast, type Identity, isSameData, NO_FORECAST } from '@standoff/protocol';
import type { Seat } from '@standoff/rules';
import { type Connection, senderOf } from './connection.ts';
import { type Sender, type Standing, turnOf } from './decision.ts';
import { foresightOf } from './evening.ts';
import { seatOf, type TableRecord } from './record.ts';

/** One connection's place at a table, and all that is sent to it alone. */
export class Member {
  readonly connection: Connection;
  sender: Sender;
  seat: Seat | null;
  audible = false;
  /** The record by which it was last told who it is. */
  #knownBy: TableRecord | undefined;
  /** What it was last told. Each is sent again only when it changes. */
  #identity: Identity | undefined;
  #secrets: object | null | undefined;
  #forecast: Forecast = NO_FORECAST;

  constructor(connection: Connection, record: TableRecord) {
    this.connection = connection;
    this.sender = senderOf(record, connection.keys);
    this.seat = seatOf(record, this.sender.player);
  }

  get belongs(): boolean {
    return this.sender.host || this.sender.player !== undefined;
  }

  follow(record: TableRecord): void {
    this.sender = senderOf(record, this.connection.keys);
    this.seat = seatOf(record, this.sender.player);
  }

  inform(standing: Standing): void {
    if (standing.record !== this.#knownBy) this.#sendIdentity(standing.record);
    this.#sendSecrets(standing);
    this.#sendForecast(standing);
  }

  #sendIdentity(record: TableRecord): void {
    this.#knownBy = record;
    const identity = identityOf(record, this.sender);
    if (isSameData(identity, this.#identity)) return;
    this.#identity = identity;
    this.connection.send('identity', identity);
  }

  #sendSecrets(standing: Standing): void {
    const { play } = standing;
    const view = this.seat === null || play?.winners ? null : (play?.secrets[this.seat] ?? null);
    if (isSameData(view, this.#secrets)) return;
    this.#secrets = view;
    this.connection.send('secrets', { turn: turnOf(standing), view });
  }

  #sendForecast({ record, play }: Standing): void {
    const by = this.sender.player?.id ?? this.sender.key;
    if (by === null) return;
    const { picks, last, points: earned } = play?.book.forecasts.get(by) ?? NO_FORECAST;
    const points = foresightOf(record.evening, by) + (record.match?.counted ? 0 : earned);
    const told = this.#forecast;
    if (told.picks === picks && told.last === last && told.points === points) return;
    this.#forecast = { picks, points, last };
    this.connection.send('forecast', this.#forecast);
  }
}

function identityOf(record: TableRecord, { key, player, host }: Sender): Identity {
  const notice = player || key === null ? null : noticeFor(record, key);
  const identity = { player: player?.id ?? null, host, notice };
  if (!host || record.applicants.length === 0) return identity;
  return { ...identity, applicants: record.applicants.map(({ id, name }) => ({ id, name })) };
}

function noticeFor(record: TableRecord, key: string): Identity['notice'] {
  if (record.players.some(({ claimant }) => claimant === key)) return 'claimPending';
  if (record.applicants.some((applicant) => applicant.key === key)) return 'joinPending';
  return record.notices.find((each) => each.key === key)?.notice ?? null;
}
