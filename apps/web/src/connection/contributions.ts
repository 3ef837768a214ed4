import type { Command, Reply } from '@standoff/protocol';
import { recall, remember } from '../storage/storage.ts';
import type { DeviceView } from './inbox.ts';
import { randomHex } from './tokens.ts';

const KEY = 'contributions';
const DEALS_KEPT = 100;

/** What this device offered to a deal. It is kept, to be looked for in the match's replay. */
export interface Contribution {
  readonly randomness: string;
  /** The server took it and then dealt this device in, so an honest seed must hold it. */
  readonly isOwed: boolean;
}

/** `COMMITMENT:RANDOMNESS`, and `:offered` after it until it is owed. The latest is last. */
function kept(): string[] {
  return recall(KEY)?.split(' ') ?? [];
}

/** Undefined unless this device was shown this commitment before the match. */
export function contributedTo(commitment: string): Contribution | undefined {
  const entry = kept().find((each) => each.startsWith(`${commitment}:`));
  const [, randomness, offered] = entry?.split(':') ?? [];
  return randomness ? { randomness, isOwed: !offered } : undefined;
}

function keep(commitment: string, { randomness, isOwed }: Contribution): void {
  const others = kept().filter((each) => !each.startsWith(`${commitment}:`));
  const entry = `${commitment}:${randomness}${isOwed ? '' : ':offered'}`;
  remember(KEY, [...others, entry].slice(-DEALS_KEPT).join(' '));
}

interface Offer {
  readonly player: number;
  readonly commitment: string;
  readonly randomness: string;
  isTaken: boolean;
}

/** Offers randomness to each deal that one socket is shown. */
export class Contributor {
  readonly #send: (command: Command) => Promise<Reply>;
  #offer: Offer | null = null;

  constructor(send: (command: Command) => Promise<Reply>) {
    this.#send = send;
  }

  see({ table: { commitment, match }, identity: { player } }: DeviceView): void {
    const offer = this.#offer;
    if (offer?.commitment === commitment && offer.player === player) return;
    // A new commitment means that the match of the last one has just been dealt.
    const isDealt = offer?.isTaken && offer.commitment !== commitment;
    if (isDealt && match?.seats.some((seat) => seat.player === offer.player)) {
      keep(offer.commitment, { randomness: offer.randomness, isOwed: true });
    }
    this.#offer = null;
    if (player !== null) void this.#contribute(player, commitment);
  }

  async #contribute(player: number, commitment: string): Promise<void> {
    const randomness = contributedTo(commitment)?.randomness ?? randomHex(16);
    keep(commitment, { randomness, isOwed: false });
    const offer = { player, commitment, randomness, isTaken: false };
    this.#offer = offer;
    offer.isTaken = (await this.#send({ type: 'contribute', commitment, randomness })).ok;
  }
}
