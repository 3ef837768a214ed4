import type { Reply } from '@standoff/protocol';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';

/** The process's own figures. They cannot be stopped once started, so all servers share them. */
let processRegistry: Registry | undefined;

/** Every label comes from a fixed list, never from a client. */
export class Metrics {
  readonly contentType = Registry.PROMETHEUS_CONTENT_TYPE;
  readonly #registry = new Registry();
  readonly #commands = this.#counter('commands', 'Commands answered, by result.', 'result');
  readonly drops = this.#counter('dropped_connections', 'Connections cut off, by why.', 'reason');
  readonly responses = this.#counter('http_responses', 'HTTP responses, by status.', 'status');

  countReply(reply: Reply): void {
    this.#commands.inc({ result: reply.ok ? 'ok' : reply.reason });
  }

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `standoff_${name}`,
      help,
      registers: [this.#registry],
      collect(): void {
        this.set(read());
      },
    });
  }

  async text(): Promise<string> {
    if (!processRegistry) {
      // Only on the first scrape: its event-loop probe wakes the process a hundred times a second.
      processRegistry = new Registry();
      collectDefaultMetrics({ register: processRegistry });
    }
    return `${await this.#registry.metrics()}\n${await processRegistry.metrics()}`;
  }

  #counter(name: string, help: string, label: string): Counter {
    const registers = [this.#registry];
    return new Counter({ name: `standoff_${name}_total`, help, labelNames: [label], registers });
  }
}
