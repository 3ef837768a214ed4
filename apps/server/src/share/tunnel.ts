import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { isForwarded, isLoopback } from '../http/addresses.ts';
import type { Clock } from '../table/timing/clock.ts';
import { addressIn } from './address.ts';
import { endProgram, PORT_PLACEHOLDER, startProgram } from './program.ts';

export const FIRST_RETRY_MS = 1_000;
export const LONGEST_RETRY_MS = 60_000;

interface Events {
  up: [address: string];
  /** With the last line that the program printed. */
  down: [lastLine: string, retryMs: number];
  missing: [];
}

/** A program that gives the server a public address. Once started, it is kept running. */
export class Tunnel extends EventEmitter<Events> {
  /** It is `down` from when its program ends until another has an address. */
  status: 'off' | 'starting' | 'up' | 'down' = 'off';
  address: string | null = null;
  readonly #command: string | undefined;
  readonly #clock: Clock;
  /** The tunnel has a port to itself, which is how its guests are told from this machine's user. */
  readonly #entrance;
  readonly #guests = new WeakSet<Socket>();
  #program: ChildProcessWithoutNullStreams | null = null;
  #retryMs = FIRST_RETRY_MS;
  #callOffRetry = (): void => {};

  constructor(http: HttpServer, clock: Clock, command?: string) {
    super();
    this.#command = command;
    this.#clock = clock;
    this.#entrance = createServer({ noDelay: true }, (socket) => {
      this.#guests.add(socket);
      http.emit('connection', socket);
    });
  }

  async start(): Promise<void> {
    if (this.status !== 'off') return;
    this.status = 'starting';
    await once(this.#entrance.listen(0, '127.0.0.1'), 'listening');
    this.#run();
  }

  stop(): void {
    this.status = 'off';
    this.address = null;
    this.#callOffRetry();
    this.#entrance.close();
    if (this.#program) endProgram(this.#program);
    this.#program = null;
  }

  /** Whether a request came through the tunnel. */
  carried({ socket, headers }: IncomingMessage): boolean {
    if (this.#guests.has(socket)) return true;
    // A command that does not take our port must lead to the server's own, where only headers tell.
    const usesOwnPort =
      this.status !== 'off' && this.#command?.includes(PORT_PLACEHOLDER) === false;
    if (!usesOwnPort || !isLoopback(socket.remoteAddress ?? '')) return false;
    return isForwarded(headers) || this.address === `https://${headers.host}/`;
  }

  #run(): void {
    const program = startProgram(this.#command, (this.#entrance.address() as AddressInfo).port);
    const startedAt = this.#clock.now();
    let lastLine = '';
    this.#program = program;
    for (const input of [program.stdout, program.stderr]) {
      createInterface({ input }).on('line', (line) => {
        lastLine = line.trim() || lastLine;
        if (program === this.#program) this.#read(line);
      });
    }
    program.on('error', (error: NodeJS.ErrnoException) => {
      lastLine = error.message;
      if (error.code !== 'ENOENT') return;
      this.stop();
      this.emit('missing');
    });
    // Its own children would hold its output open.
    program.on('exit', () => endProgram(program));
    program.on('close', () => {
      if (program === this.#program) this.#retry(lastLine, this.#clock.now() - startedAt);
    });
  }

  /** Some tunnels change their address as they run. */
  #read(line: string): void {
    const address = addressIn(line);
    if (address === null || address === this.address) return;
    this.status = 'up';
    this.address = address;
    this.emit('up', address);
  }

  #retry(lastLine: string, lastedMs: number): void {
    const retryMs = lastedMs > LONGEST_RETRY_MS ? FIRST_RETRY_MS : this.#retryMs;
    this.#retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    this.#program = null;
    this.status = 'down';
    this.address = null;
    this.#callOffRetry = this.#clock.at(this.#clock.now() + retryMs, () => this.#run());
    this.emit('down', lastLine, retryMs);
  }
}
