import { type Store, type StoredRecord, type StoredTable, Unavailable } from '../store/store.ts';
import type { RedisConnection } from './connection.ts';
import { keys } from './keys.ts';
import type { Lease } from './lease.ts';

const PRUNE_AT_ONCE = 500;
/** A viewer is a field of their table's hash: this, and then their key. */
const VIEWER = 'viewer:';

/** Every script is given the same keys, and the same first two values. */
const prelude = `
  local key, tables, leases, watchCodes = unpack(KEYS)
  local code, lease = unpack(ARGV)
  local owner, revision, watchCode = unpack(redis.call('HMGET', key, 'owner', 'revision', 'watchCode'))
  revision = tonumber(revision) or 0
  local function isLive(id) return id and redis.call('ZSCORE', leases, id) end
  local function freeWatchCode() if watchCode then redis.call('HDEL', watchCodes, watchCode) end end
  local function forget() redis.call('DEL', key); redis.call('ZREM', tables, code); freeWatchCode() end
`;

/** The fence: a process that has stalled past its lease can change nothing. */
const fenced = `${prelude}
  if owner ~= lease or not isLive(lease) then return 'notOurs' end
`;

/**
 * A write that timed out may have landed, or may still, so writes are numbered. `confirmed` is the
 * last that Redis has acknowledged: if it has less, it came back from a crash without it.
 */
const numbered = `${fenced}
  local confirmed, number = tonumber(ARGV[3]), tonumber(ARGV[4])
  if revision < confirmed then return 'forgotten' end
  if revision >= number then return 'overtaken' end
`;

const scripts = {
  create: `${prelude}
    if not isLive(lease) then return 'notOurs' end
    if redis.call('EXISTS', key) == 1 then return 'inUse' end
    redis.call('HSET', key, 'owner', lease, 'revision', 0, 'record', ARGV[3], 'length', 0)
    redis.call('ZADD', tables, ARGV[4], code)
    return 'ok'
  `,
  claim: `${prelude}
    if redis.call('EXISTS', key) == 0 then return nil end
    if not isLive(owner) then
      if not isLive(lease) then return {} end
      redis.call('HSET', key, 'owner', lease)
      owner = lease
    end
    return {owner, revision}
  `,
  // Entries past the length stay, so that a save which landed unconfirmed is undone by the next.
  save: `${numbered}
    redis.call('HSET', key, 'revision', number, 'record', ARGV[5], 'length', ARGV[6])
    redis.call('ZADD', tables, ARGV[7], code)
    return 'ok'
  `,
  append: `${numbered}
    if revision ~= confirmed then return 'saveFirst' end
    redis.call('HSET', key, 'revision', number, ARGV[5], ARGV[6], 'length', ARGV[5] + 1)
    return 'ok'
  `,
  setWatchCode: `${fenced}
    if (redis.call('HGET', watchCodes, ARGV[3]) or code) ~= code then return 'inUse' end
    freeWatchCode()
    redis.call('HSET', watchCodes, ARGV[3], code)
    redis.call('HSET', key, 'watchCode', ARGV[3])
    return 'ok'
  `,
  saveViewers: `${fenced}
    for at = 3, #ARGV, 2 do
      if ARGV[at + 1] == 'null' then redis.call('HDEL', key, ARGV[at])
      else redis.call('HSET', key, ARGV[at], ARGV[at + 1]) end
    end
    return 'ok'
  `,
  remove: `${fenced}
    forget()
    return 'ok'
  `,
  setAside: `${fenced}
    redis.call('RENAME', key, KEYS[5])
    forget()
    return 'ok'
  `,
  prune: `${prelude}
    local savedAt = tonumber(redis.call('ZSCORE', tables, code))
    if not isLive(owner) and savedAt and savedAt < tonumber(ARGV[3]) then forget() end
  `,
};

type Verdict = 'ok' | 'inUse' | 'notOurs' | 'forgotten' | 'overtaken' | 'saveFirst';

/** A table that this process holds, and how far its writes have got. */
interface Holding {
  readonly lease: string;
  confirmed: number;
  attempted: number;
}

/** Tables in Redis. Any process reads any table, and only its holder writes to it. */
export class RedisStore implements Store {
  readonly #redis: RedisConnection;
  readonly #lease: Lease;
  readonly #holdings = new Map<string, Holding>();

  constructor(redis: RedisConnection, lease: Lease) {
    this.#redis = redis;
    this.#lease = lease;
    lease.on('lost', () => this.#holdings.clear());
  }

  /** Takes a table unless a live lease holds it. Gives that lease, or null for no such table. */
  async claim(code: string): Promise<string | null> {
    const lease = this.#lease.id;
    const answer = await this.#run<[string, number] | [] | null>('claim', code, lease);
    if (!answer) return null;
    const [owner, revision = 0] = answer;
    if (!owner) throw this.#failure('notOurs', lease);
    if (owner === lease && !this.#holdings.has(code)) this.#hold(code, lease, revision);
    return owner;
  }

  codes(): Promise<string[]> {
    return this.#redis.ask((redis) => redis.zrange(keys.tables, 0, -1));
  }

  count(): Promise<number> {
    return this.#redis.ask((redis) => redis.zcard(keys.tables));
  }

  async load(code: string): Promise<StoredTable | null> {
    const fields = await this.#redis.ask((redis) => redis.hgetall(keys.table(code)));
    const size = Object.keys(fields).length;
    if (size === 0) return null;
    // A length that is beyond belief still leaves a gap, and so the table is found damaged.
    const length = Math.min(Number(fields.length), size);
    const log = Array.from({ length }, (_, index) => fields[index]);
    return { code, record: fields.record ?? '', log };
  }

  async create(record: StoredRecord): Promise<boolean> {
    const { code } = record;
    const lease = this.#lease.id;
    const verdict = await this.#run('create', code, lease, JSON.stringify(record), Date.now());
    if (verdict === 'inUse') return false;
    if (verdict !== 'ok') throw this.#failure(verdict, lease);
    this.#hold(code, lease, 0);
    return true;
  }

  async save(record: StoredRecord, logLength: number): Promise<void> {
    await this.#write('save', record.code, JSON.stringify(record), logLength, Date.now());
  }

  async append(code: string, index: number, entry: object): Promise<void> {
    await this.#write('append', code, index, JSON.stringify(entry));
  }

  async setWatchCode(code: string, watchCode: string): Promise<boolean> {
    const { lease } = this.#holding(code);
    const verdict = await this.#run('setWatchCode', code, lease, watchCode);
    if (verdict !== 'ok' && verdict !== 'inUse') throw this.#failure(verdict, lease);
    return verdict === 'ok';
  }

  findWatched(watchCode: string): Promise<string | null> {
    return this.#redis.ask((redis) => redis.hget(keys.watchCodes, watchCode));
  }

  async saveViewers(code: string, viewers: ReadonlyMap<string, object | null>): Promise<void> {
    const { lease } = this.#holding(code);
    const fields = [...viewers].flatMap(([key, viewer]) => [VIEWER + key, JSON.stringify(viewer)]);
    const verdict = await this.#run('saveViewers', code, lease, ...fields);
    if (verdict !== 'ok') throw this.#failure(verdict, lease);
  }

  async loadViewers(code: string): Promise<Map<string, string>> {
    const fields = await this.#redis.ask((redis) => redis.hgetall(keys.table(code)));
    const viewers = Object.entries(fields).filter(([field]) => field.startsWith(VIEWER));
    return new Map(viewers.map(([field, json]) => [field.slice(VIEWER.length), json]));
  }

  async remove(code: string): Promise<void> {
    const { lease } = this.#holding(code);
    this.#holdings.delete(code);
    const verdict = await this.#run('remove', code, lease);
    if (verdict !== 'ok') throw this.#failure(verdict, lease);
  }

  async prune(ageMs: number): Promise<void> {
    const cutOff = Date.now() - ageMs;
    const old = await this.#redis.ask((redis) => redis.zrangebyscore(keys.tables, '-inf', cutOff));
    while (old.length > 0) {
      const batch = old.splice(0, PRUNE_AT_ONCE);
      await Promise.all(batch.map((code) => this.#run('prune', code, this.#lease.id, cutOff)));
    }
  }

  async setAside(code: string): Promise<void> {
    const { lease } = this.#holding(code);
    this.#holdings.delete(code);
    const withAside = [...keysFor(code), keys.damaged(code, Date.now())];
    const verdict = await this.#redis.run<Verdict>(scripts.setAside, withAside, code, lease);
    if (verdict !== 'ok') throw this.#failure(verdict, lease);
  }

  async saveReplay(id: string, text: string, keepMs: number): Promise<void> {
    await this.#redis.ask((redis) => redis.set(keys.replay(id), text, 'PX', keepMs, 'NX'));
  }

  loadReplay(id: string): Promise<string | null> {
    return this.#redis.ask((redis) => redis.get(keys.replay(id)));
  }

  async close(): Promise<void> {
    await this.#lease.release();
    this.#redis.close();
  }

  async #write(name: 'save' | 'append', code: string, ...values: Value[]): Promise<void> {
    const holding = this.#holding(code);
    const number = ++holding.attempted;
    const verdict = await this.#run(
      name,
      code,
      holding.lease,
      holding.confirmed,
      number,
      ...values,
    );
    if (verdict !== 'ok') throw this.#failure(verdict, holding.lease);
    holding.confirmed = number;
  }

  #run<Answer = Verdict>(
    name: keyof typeof scripts,
    code: string,
    lease: string,
    ...values: Value[]
  ): Promise<Answer> {
    return this.#redis.run(scripts[name], keysFor(code), code, lease, ...values);
  }

  #hold(code: string, lease: string, revision: number): void {
    if (lease !== this.#lease.id) throw this.#failure('notOurs', lease);
    this.#holdings.set(code, { lease, confirmed: revision, attempted: revision });
  }

  #holding(code: string): Holding {
    const holding = this.#holdings.get(code);
    if (!holding) throw new Unavailable('this process does not hold the table');
    return holding;
  }

  /** Once memory and Redis disagree about one table, no table in memory can be trusted. */
  #failure(verdict: Verdict, lease: string): Unavailable {
    if (verdict === 'notOurs') this.#lease.forfeit(lease, 'a write was fenced off');
    if (verdict === 'forgotten') this.#lease.forfeit(lease, 'Redis has lost a write');
    return new Unavailable(`Redis refused a write: ${verdict}`);
  }
}

type Value = string | number;

function keysFor(code: string): string[] {
  return [keys.table(code), keys.tables, keys.leases, keys.watchCodes];
}
