import {
  audienceCommand,
  closeCodes,
  NO_CROWD_MESSAGES,
  type Reply,
  viewerCommand,
} from '@standoff/protocol';
import { NEVER } from '@standoff/rules';
import { type AudienceInput, refuse } from '../table/change.ts';
import { RETRY_MS } from '../table/commands/decide.ts';
import type { Connection } from '../table/connection.ts';
import type { Stage } from '../table/publish/publisher.ts';
import { roleOf } from '../table/state.ts';
import type { Services, Table } from '../table/table.ts';
import { Alarm } from '../table/timing/clock.ts';
import type { Keys } from '../table/tokens.ts';
import { Crowd } from './crowd.ts';
import { manageViewers } from './host-commands.ts';
import { carryPoints, hauntOf, voteOf } from './influence.ts';
import { Jobs } from './jobs.ts';
import { ReactionBatch } from './reactions.ts';
import { Roster } from './roster.ts';
import { nextMultiple, StagePublisher } from './stage-publisher.ts';
import { allowReaction, choose, setViewer } from './viewer-commands.ts';
import { ViewerPublisher } from './viewer-publisher.ts';
import { crowdMessagesOf } from './views.ts';
import { takeWatchCode } from './watch-code.ts';

export const UPDATE_EVERY_MS = 250;
/** A vote rewrites the table's record, and a haunt is a line of its log, so each is rationed. */
const LEAST_GAP_MS = { crowdVote: 1_000, crowdHaunt: 500 };
/** An audience remembers this many viewers for each that it has room for. */
const REMEMBERED_A_PLACE = 5;
const FORGET_AT_ONCE = 100;

/** How an audience would receive the holder of some keys. */
interface Admission {
  /** The key by which a returning viewer is known. */
  readonly memberKey: string | null;
  readonly hasRoom: boolean;
  readonly isRemoved: boolean;
}

/** Makes the place where viewers get the public state. */
type OpenStage = (audience: Audience, watchCode: string) => Promise<Stage>;

/** One table's viewers. It has its own queue and its own alarm, so the table never waits for it. */
export class Audience {
  readonly #table: Table;
  readonly #services: Services;
  readonly #openStage: OpenStage;
  readonly #jobs: Jobs;
  readonly #crowd: Crowd;
  readonly #alarm: Alarm;
  readonly #toStage = new StagePublisher();
  readonly #reactions = new ReactionBatch();
  readonly #mayAskAt = { crowdVote: 0, crowdHaunt: 0 };
  /** Null until the table has a watch code. */
  #room: { readonly watchCode: string; readonly publisher: ViewerPublisher } | null = null;

  constructor(table: Table, services: Services, openStage: OpenStage) {
    this.#table = table;
    this.#services = services;
    this.#openStage = openStage;
    const { code } = table.state.record;
    this.#jobs = new Jobs((err, message) => services.log.error({ err, table: code }, message));
    this.#crowd = new Crowd(
      new Roster((records) => this.#jobs.useStore(() => services.store.saveViewers(code, records))),
    );
    this.#alarm = new Alarm(services.clock, () => void this.#jobs.enqueue(() => this.#update()));
  }

  /** Takes up a stored table's audience. If the store fails, the table plays on and this is tried again. */
  restore(): Promise<Reply> {
    return this.#jobs.enqueue(() => this.#update());
  }

  /** Null unless it is open and running. */
  admission(keys: Keys): Admission | null {
    if (!this.#isOpen || !this.#room) return null;
    const { roster } = this.#crowd;
    const viewer = roster.find(keys.seat);
    const isHere = viewer !== undefined && roster.present.has(viewer);
    return {
      memberKey: viewer?.key ?? null,
      hasRoom: isHere || roster.present.size < this.#services.limits.viewers,
      isRemoved: viewer?.record.removed === true,
    };
  }

  /** False if it may not come in. The newest connection is the likeliest to be alive, so the oldest makes way. */
  connect(connection: Connection): boolean {
    const { keys } = connection;
    const admission = this.admission(keys);
    if (keys.seat === null || !admission?.hasRoom || admission.isRemoved) return false;
    const { roster } = this.#crowd;
    const viewer = roster.findOrAdd(keys.seat);
    const connections = [...viewer.connections, connection];
    const surplus = connections.splice(
      0,
      connections.length - this.#services.limits.connectionsPerSeat,
    );
    roster.setConnections(viewer, connections);
    for (const each of surplus) each.close();
    this.#room?.publisher.tell(this.#table.state, viewer);
    this.#updateSoon();
    return true;
  }

  disconnect(connection: Connection): void {
    const { roster, ghost } = this.#crowd;
    const viewer = roster.find(connection.keys.seat);
    if (!viewer) return;
    roster.setConnections(
      viewer,
      viewer.connections.filter((each) => each !== connection),
    );
    // The ghost follows those who are here.
    if (!roster.present.has(viewer)) ghost.withdraw(viewer);
    this.#updateSoon();
  }

  /** A viewer's command. It never rejects. The sender hears of the result at once, and others in the next update. */
  async submit(from: Connection, message: unknown): Promise<Reply> {
    const { data: command, error } = viewerCommand.safeParse(message);
    if (error) return refuse('badMessage', error.issues[0]?.path[0]?.toString());
    const now = this.#services.clock.now();
    if (command.type === 'ping') return { ok: true, now };
    const viewer = this.#crowd.roster.find(from.keys.seat);
    const publisher = this.#room?.publisher;
    if (!publisher || !viewer?.connections.includes(from)) return refuse('turnedAway');

    return await this.#jobs.run(async () => {
      const { state } = this.#table;
      let reply: Reply;
      if (command.type === 'setViewer') {
        reply = await this.#jobs.enqueue(() =>
          setViewer(this.#table.state, this.#crowd, viewer, command, now),
        );
      } else if (command.type === 'react') {
        reply = allowReaction(state, viewer, now);
        if (reply.ok) this.#reactions.add({ [command.reaction]: 1 });
      } else {
        reply = choose(state, this.#crowd, publisher.party, viewer, command);
      }
      if (!reply.ok) return reply;
      publisher.tell(this.#table.state, viewer);
      this.#updateSoon();
      return reply;
    });
  }

  /** A command from a connection to the table. It never rejects. */
  async submitAsHost(from: Connection, message: unknown): Promise<Reply> {
    const { data: command, error } = audienceCommand.safeParse(message);
    if (error) return refuse('badMessage', error.issues[0]?.path[0]?.toString());
    return await this.#jobs.enqueue(async () => {
      if (!roleOf(this.#table.state.record, from.keys).host) return refuse('hostOnly');
      if (command.type === 'setAudience') return await this.#setOpen(command.open);
      const reply = await manageViewers(this.#table, this.#crowd, command);
      this.#updateSoon();
      return reply;
    });
  }

  /** Lets the job in hand finish, and takes no more. */
  close(): Promise<void> {
    this.#alarm.cancel();
    return this.#jobs.close();
  }

  get #isOpen(): boolean {
    return !this.#jobs.isClosed && this.#table.state.record.audience?.isOpen === true;
  }

  async #setOpen(isOpen: boolean): Promise<Reply> {
    if (!isOpen && !this.#table.state.record.audience) return { ok: true };
    const { watchCode } = this.#room ?? (await this.#openRoom());
    const reply = await this.#table.hearAudience({ type: 'setAudience', watchCode, isOpen });
    if (!reply.ok) return reply;
    const { roster } = this.#crowd;
    for (const viewer of isOpen ? [] : roster.all()) {
      this.#crowd.withdraw(viewer);
      roster.sendAway(viewer, closeCodes.tableClosed);
    }
    // So that the first viewer finds the table's state in the room.
    await this.#update();
    return reply;
  }

  async #openRoom(): Promise<{ readonly watchCode: string }> {
    const { store } = this.#services;
    const { record } = this.#table.state;
    const watchCode = await this.#jobs.useStore(() => takeWatchCode(store, record));
    this.#crowd.roster.load(await this.#jobs.useStore(() => store.loadViewers(record.code)));
    const publisher = new ViewerPublisher(await this.#openStage(this, watchCode), this.#crowd);
    this.#crowd.follow(this.#table.state, this.#table.state);
    this.#table.onChange = (before, change) => {
      this.#crowd.follow(before, change.state);
      publisher.note(before, change);
      if (this.#isOpen) this.#updateSoon();
    };
    this.#room = { watchCode, publisher };
    return this.#room;
  }

  /** Stores what is owed, tells the table what the crowd has decided, and then shows it all. */
  async #update(): Promise<Reply> {
    const table = this.#table;
    const crowd = this.#crowd;
    const { clock } = this.#services;
    if (!this.#room) {
      const reply = await this.#jobs.run(() => this.#setOpen(this.#isOpen));
      if (!reply.ok) this.#updateAt(clock.now() + RETRY_MS);
      return reply;
    }
    const { watchCode, publisher } = this.#room;
    const stored = await this.#jobs.run(() => this.#storeOwed());
    if (!stored.ok) this.#updateAt(clock.now() + RETRY_MS);
    await this.#ask('crowdVote', voteOf(table.state, crowd, publisher.party));
    await this.#ask('crowdHaunt', hauntOf(table.state, crowd));

    const messages = this.#isOpen ? crowdMessagesOf(table.state, crowd) : NO_CROWD_MESSAGES;
    const reactions = this.#reactions.take();
    this.#updateAt(this.#toStage.publish(table.state, messages, reactions, clock.now()));
    publisher.reactions.add(reactions);
    await publisher.publish(table.state, watchCode, messages);
    return { ok: true };
  }

  async #storeOwed(): Promise<Reply> {
    const crowd = this.#crowd;
    await crowd.bets.pay();
    await carryPoints(this.#table, crowd);
    const surplus = crowd.roster.size - REMEMBERED_A_PLACE * this.#services.limits.viewers;
    if (surplus <= 0) return { ok: true };
    for (const viewer of await crowd.roster.forget(Math.min(surplus, FORGET_AT_ONCE)))
      crowd.withdraw(viewer);
    return { ok: true };
  }

  /** Whatever comes of it is looked at again, so an input that is early or refused is not lost. */
  async #ask(kind: keyof typeof LEAST_GAP_MS, input: AudienceInput | null): Promise<void> {
    if (!input) return;
    const now = this.#services.clock.now();
    if (now >= this.#mayAskAt[kind]) {
      this.#mayAskAt[kind] = now + LEAST_GAP_MS[kind];
      await this.#table.hearAudience(input);
    }
    this.#updateSoon();
  }

  /** At fixed times, so that when an update comes says nothing of when somebody acted in secret. */
  #updateSoon(): void {
    this.#updateAt(nextMultiple(this.#services.clock.now(), UPDATE_EVERY_MS));
  }

  #updateAt(time: number): void {
    if (!this.#jobs.isClosed && time !== NEVER) this.#alarm.ringBy(time);
  }
}
