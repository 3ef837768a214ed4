import { narrators, paces, presets } from '@standoff/rules';
import * as z from 'zod';
import { HEADS, MAX_PLAYERS_AT_LARGE_TABLE } from './limits.ts';
import { questions, reactions, talkModes, themes } from './options.ts';
import { filterModes, partyLengths } from './party.ts';

const token = z.string().regex(/^[\w-]{22,64}$/);
const turn = z.int();
const player = z.int();
const viewer = z.int();
const head = z.int().min(0).lt(HEADS);
const name = z.string().max(256);

/** What a connection presents as it joins a room. With neither token it only watches. */
export const credentials = z.strictObject({
  /** Made at random by the browser. It becomes a seat's token with `sit` or an approved `claim`. */
  seatToken: token.optional(),
  hostToken: token.optional(),
  /** It will not ask for a seat, so it leaves the places that are kept for newcomers. */
  watching: z.boolean().optional(),
});
export type Credentials = z.output<typeof credentials>;

function shape<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields }) as never;
}

const ping = shape('ping', {});
/** For those who are watching, or out. A prediction cannot be changed until it is settled. */
const predict = shape('predict', { question: z.enum(questions), seat: z.int() });
const react = shape('react', { reaction: z.enum(reactions) });
/** For the next game, at a table that is `voting`. */
const vote = shape('vote', { game: z.string().max(64) });
/** For the evening's best last words, other than one's own. */
const voteLastWords = shape('voteLastWords', { id: z.int() });

/** Which heat to be shown while there is none to play in. */
const follow = shape('follow', { heat: z.int().min(0) });

export const guestCommands = [
  ping,
  shape('sit', { name }),
  /** Asks for the seat of this name to be moved to this device. */
  shape('claim', { name }),
  /** A big screen says whether the table can hear it. It holds for this connection alone. */
  shape('setAudible', { audible: z.boolean() }),
  /** The same, for whether the table can see it. */
  shape('setVisible', { visible: z.boolean() }),
  predict,
  react,
  follow,
] as const;

export const playerCommands = [
  /** `at` is when the tap was made, on the server's clock. */
  shape('act', { turn, action: z.unknown(), at: z.number().optional() }),
  /** One of the game's lines, perhaps `to` a seat. */
  shape('say', { line: z.string().max(64), to: z.int().optional() }),
  shape('chat', { text: z.string().max(2_048) }),
  /** Adds this device's randomness to the next deal, whose `commitment` it has seen. */
  shape('contribute', {
    commitment: z.string().max(64),
    randomness: z.string().regex(/^[0-9a-f]{32}$/),
  }),
  /** Has read, or skipped, the explanation that opens a match. */
  shape('ready', {}),
  shape('rename', { name }),
  /** Takes a head that no other player has or, among more than 16, that none in the same coat has. */
  shape('setHead', { head }),
  shape('leave', {}),
  vote,
  /** In the lobby, aims at a player, and perhaps pops a cork at them. */
  shape('cork', { target: player, pop: z.boolean() }),
  /** They hold from the next match on. Blank text takes them back. */
  shape('setLastWords', { text: z.string().max(2_048) }),
  voteLastWords,
  /** Allowed while the table is `hostless`. */
  shape('takeControl', {}),
] as const;

export const hostCommands = [
  shape('chooseGame', { game: z.string().max(64) }),
  shape('setSetting', {
    name: z.string().max(64),
    value: z.union([z.string().max(64), z.number(), z.boolean()]),
  }),
  /** Puts every game's settings back to a preset. */
  shape('choosePreset', { preset: z.enum(presets) }),
  /** Whether a game that cannot seat everyone is played in heats, or by some while the rest watch. */
  shape('setHeats', { heats: z.boolean() }),
  shape('setTempo', { pace: z.enum(paces).optional(), narrator: z.enum(narrators).optional() }),
  /** Every player's id, clockwise. */
  shape('reorder', { order: z.array(player).max(MAX_PLAYERS_AT_LARGE_TABLE) }),
  shape('sitOut', { player, out: z.boolean() }),
  /** With a `seat`, the bot takes that seat in the running match. */
  shape('addBot', { name, level: z.string().max(64), seat: z.int().optional() }),
  /** Starts a match or a rematch. With `teach`, it waits until its players are `ready`. */
  shape('start', { turn, teach: z.boolean().optional() }),
  /** Back to the lobby, whether or not the match is over. */
  shape('endMatch', { turn }),

  /** One of the game's narrator actions, such as a warning. */
  shape('call', { turn, action: z.unknown() }),
  /** Ends the open phase, as its deadline would. One turn can hold both a wait and a count. */
  shape('next', { turn, kind: z.enum(['beat', 'wait', 'rule']).optional() }),
  shape('addTime', { turn }),
  shape('pause', {}),
  shape('resume', {}),

  shape('kick', { player }),
  shape('lock', { locked: z.boolean() }),
  /** Gives a player the controls. Unless `keep` is set, the host's token stops working. */
  shape('handOver', { player, keep: z.boolean() }),
  /** Also open to the seat's owner, and to any player while the host is away. */
  shape('answerClaim', { player, approve: z.boolean() }),
  /** Gives a seat in the running match to a player who is watching it. */
  shape('refill', { seat: z.int(), player }),

  shape('setTheme', { theme: z.enum(themes) }),
  shape('setTalk', { talk: z.enum(talkModes) }),
  shape('mute', { player, muted: z.boolean() }),
  shape('muteWatcher', { watcher: z.int(), muted: z.boolean() }),
  shape('hideCode', { hidden: z.boolean() }),
  /** Makes each newcomer, and each new name, wait for `answerJoin`. */
  shape('setApproval', { required: z.boolean() }),
  shape('answerJoin', { applicant: z.int(), approve: z.boolean() }),

  shape('shareControls', { shared: z.boolean() }),
  shape('setVoting', { voting: z.boolean() }),
  shape('setFilter', { filter: z.enum(filterModes) }),
  /** Water pistols and the word filter together. Off, it leaves the filter on `auto`. */
  shape('setFamily', { on: z.boolean() }),

  /** The table then starts each match by itself. `start` and `endMatch` hurry it along. */
  shape('startParty', { minutes: z.literal(partyLengths) }),
  /** Gives up the party. A match that is running plays on. */
  shape('endParty', {}),

  /** Calls for the awards, or goes back to the lobby with the tally kept. */
  shape('closeEvening', { closed: z.boolean() }),
  /** Wipes the tally. */
  shape('newEvening', {}),
] as const;

export const command = z.discriminatedUnion('type', [
  ...guestCommands,
  ...playerCommands,
  ...hostCommands,
]);
export type Command = z.output<typeof command>;

/** The host sends these to the table, like any other, and its audience answers them. */
export const audienceCommand = z.discriminatedUnion('type', [
  /** The first opening gives the table its watch code. Closing sends the viewers away. */
  shape('setAudience', { open: z.boolean() }),
  /** Answered with `viewers`: by part of a name or by id, or with no search the noisiest. */
  shape('findViewers', { search: name }),
  shape('muteViewer', { viewer, muted: z.boolean() }),
  shape('removeViewer', { viewer, removed: z.boolean() }),
  /** It quotes the name, which the viewer may have changed since the host read it. */
  shape('approveViewer', { viewer, name }),
  shape('seatViewer', { viewer: z.union([z.enum(['top', 'random']), viewer]) }),
]);
export type AudienceCommand = z.output<typeof audienceCommand>;

/** All that can be sent by someone who joined with a watch code. */
export const viewerCommand = z.discriminatedUnion('type', [
  ping,
  predict,
  react,
  follow,
  vote,
  voteLastWords,
  /** What is left out stays as it is. */
  shape('setViewer', { name: name.optional(), look: head.optional(), head: head.optional() }),
  /** Whom the audience's ghost should haunt. It holds for the match, or until it is changed. */
  shape('haunt', { target: z.int() }),
]);
export type ViewerCommand = z.output<typeof viewerCommand>;
