import type { Room } from '@colyseus/sdk';
import { type CrowdMessages, NO_CROWD_MESSAGES } from '@standoff/protocol/audience';
import { Channel } from './channel.ts';

/** What is known of the audience. It changes often, so it is kept apart and redraws only its readers. */
export class CrowdFeed {
  messages = NO_CROWD_MESSAGES;
  readonly #changes = new Channel<void>();
  #room: unknown = null;

  readonly subscribe = this.#changes.listen;

  /** Starts afresh, because a new socket is not sent the messages that are empty. */
  follow(room: Pick<Room, 'onMessage'>): void {
    this.#room = room;
    this.#show(NO_CROWD_MESSAGES);
    for (const type of Object.keys(NO_CROWD_MESSAGES)) {
      room.onMessage(type, (message: unknown) => {
        if (room === this.#room) this.#show({ ...this.messages, [type]: message });
      });
    }
  }

  #show(messages: CrowdMessages): void {
    this.messages = messages;
    this.#changes.tell();
  }
}
