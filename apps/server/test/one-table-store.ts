import type { Entry } from '@standoff/rules';
import type { Store } from '../src/store/store.ts';
import type { TableRecord } from '../src/table/record.ts';

/** Keeps one table, and can be made to fail or to keep its caller waiting. */
export class OneTableStore implements Pick<Store, 'load' | 'save' | 'append' | 'saveReplay'> {
  record = '';
  log: string[] = [];
  replays = new Map<string, string>();
  viewers = new Map<string, string>();
  failing = false;
  gate: Promise<unknown> = Promise.resolve();

  async load(code: string) {
    return { code, record: this.record, log: this.log };
  }

  async save(record: TableRecord, logLength: number) {
    await this.#pass();
    this.record = JSON.stringify(record);
    this.log = this.log.slice(0, logLength);
  }

  async append(_code: string, index: number, entry: Entry) {
    await this.#pass();
    this.log[index] = JSON.stringify(entry);
  }

  async saveReplay(id: string, text: string) {
    await this.#pass();
    if (!this.replays.has(id)) this.replays.set(id, text);
  }

  async count() {
    return 1;
  }

  async setWatchCode() {
    await this.#pass();
    return true;
  }

  async saveViewers(_code: string, viewers: ReadonlyMap<string, object | null>) {
    await this.#pass();
    for (const [key, viewer] of viewers) {
      if (viewer) this.viewers.set(key, JSON.stringify(viewer));
      else this.viewers.delete(key);
    }
  }

  async loadViewers() {
    return this.viewers;
  }

  async #pass() {
    await this.gate;
    if (this.failing) throw new Error('database or disk is full');
  }
}
