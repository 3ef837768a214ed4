import type {
  Forecast,
  Identity,
  PartyMessages,
  Secrets,
  StoryView,
  TableView,
  ViewerIdentity,
} from '@standoff/protocol';
import { type HeatsMessage, HeatsReader, type ShownHeat } from '@standoff/protocol/heats';
import { DEFAULT_HEADS, NO_FORECAST } from '@standoff/protocol/messages';
import { NO_PARTY_MESSAGES } from '@standoff/protocol/party';

/** What one device knows of its table, all of one turn. */
export interface DeviceView extends PartyMessages {
  readonly table: TableView;
  readonly identity: Identity;
  /** Null unless this device joined with a watch code. */
  readonly viewer: ViewerIdentity | null;
  readonly mine: object | null;
  readonly forecast: Forecast;
  readonly heads: readonly number[];
  /** Null until there has been a match. */
  readonly story: StoryView | null;
  /** In a match in heats, those that this device is kept up with. The first is on show. */
  readonly heats: readonly ShownHeat[];
}

/** Gathers what one socket delivers, and never pairs a secret or a story with another turn. */
export class Inbox {
  table: TableView | null = null;
  identity: Identity | null = null;
  viewer: ViewerIdentity | null = null;
  forecast: Forecast = NO_FORECAST;
  heads = DEFAULT_HEADS;
  partyMessages = NO_PARTY_MESSAGES;
  #secrets: Secrets[] = [];
  #stories: StoryView[] = [];
  #heats: { turn: number; heats: ShownHeat[] }[] = [];
  readonly #heatsReader = new HeatsReader();

  addSecrets(secrets: Secrets): void {
    this.#secrets.push(secrets);
  }

  addStory(story: StoryView): void {
    this.#stories.push(story);
  }

  addHeats(message: HeatsMessage): void {
    this.#heats.push({ turn: message.turn, heats: this.#heatsReader.read(message) });
  }

  /** Null until the first of everything has come. */
  view(): DeviceView | null {
    const { table, identity, viewer, forecast, heads, partyMessages } = this;
    if (!table || !identity) return null;
    const secrets = takeCurrent(this.#secrets, table.turn);
    const story = takeCurrent(this.#stories, table.turn);
    const heats = takeCurrent(this.#heats, table.turn)?.heats ?? [];
    return (
      secrets && {
        table,
        identity,
        viewer,
        mine: secrets.view,
        forecast,
        heads,
        story,
        heats,
        ...partyMessages,
      }
    );
  }
}

/** The message that holds in a turn. Those before it are dropped from the list. */
function takeCurrent<Message extends { turn: number }>(
  list: Message[],
  turn: number,
): Message | null {
  const index = list.findLastIndex((message) => message.turn <= turn);
  if (index < 0) return null;
  list.splice(0, index);
  return list[0] ?? null;
}
