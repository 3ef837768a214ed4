import {
  fitsEveryone,
  type PartyMessages,
  type Refused,
  type Reply,
  type ViewerCommand,
} from '@standoff/protocol';
import { refuse } from '../table/change.ts';
import { nextRestedAt, TALK_EVERY_MS } from '../table/commands/talk.ts';
import { isResultOnShow } from '../table/match/predictions.ts';
import { cleanName, playerNamed } from '../table/names.ts';
import { hasPartyToCome } from '../table/party/ballot.ts';
import { playerWithKey, type State, unfinishedMatch } from '../table/state.ts';
import { isRude } from '../table/word-filter.ts';
import type { Crowd } from './crowd.ts';
import type { Viewer } from './roster.ts';

type Sent<Type extends ViewerCommand['type']> = Extract<ViewerCommand, { type: Type }>;

/** A prediction, a vote, a pick for the ghost, or a heat to watch. It is kept in memory only. */
export function choose(
  state: State,
  crowd: Crowd,
  { ballot, lastWords }: PartyMessages,
  viewer: Viewer,
  command: Sent<'follow' | 'predict' | 'haunt' | 'vote' | 'voteLastWords'>,
): Reply {
  const { record } = state;
  // A player has their say at the table, and would otherwise have it twice.
  if (playerWithKey(record, viewer.key)) return refuse('alreadySeated');
  const live = unfinishedMatch(state);
  switch (command.type) {
    case 'predict': {
      const poll = crowd.bets.open[command.question];
      if (!live) return refuse('noMatch');
      if (!record.match?.seats[command.seat]) return refuse('badMessage', 'seat');
      if (poll.choices.has(viewer)) return refuse('alreadyPredicted');
      if (isResultOnShow(live, command.seat)) return refuse('predictionsClosed');
      poll.choose(viewer, command.seat);
      break;
    }
    case 'follow':
      if (!live?.heats?.all[command.heat]) return refuse('badMessage', 'heat');
      viewer.following = command.heat;
      break;
    case 'haunt':
      if (!live) return refuse('noMatch');
      if (!live.match.game.crowd?.targets(live.view).includes(command.target))
        return { ok: false, reason: 'notNow' };
      crowd.ghost.choose(viewer, command.target);
      break;
    case 'vote': {
      if (!record.voting) return refuse('votingOff');
      const candidate = ballot.find(({ game }) => game === command.game);
      if (!candidate) return refuse('badMessage', 'game');
      if (hasPartyToCome(record) && !fitsEveryone(candidate)) return refuse('doesNotFit');
      crowd.games.choose(viewer, command.game);
      break;
    }
    case 'voteLastWords':
      if (!lastWords.spoken.some(({ id }) => id === command.id)) return refuse('badMessage', 'id');
      crowd.lastWords.choose(viewer, command.id);
  }
  return { ok: true };
}

/** Counts a reaction against its sender, unless they may not make one. */
export function allowReaction({ record }: State, viewer: Viewer, now: number): Reply {
  if (record.talk === 'off') return refuse('talkOff');
  const refusal = takeTurnToTalk(viewer, now);
  if (refusal) return refusal;
  viewer.reactions++;
  return { ok: true };
}

export async function setViewer(
  state: State,
  { roster }: Crowd,
  viewer: Viewer,
  command: Sent<'setViewer'>,
  now: number,
): Promise<Reply> {
  const was = viewer.record;
  const refusal = takeTurnToTalk(viewer, now);
  if (refusal) return refusal;
  const name = command.name === undefined ? was.name : cleanName(command.name);
  if (name === null && command.name !== undefined) return refuse('blankName');
  const isNewName = name !== null && name !== was.name;
  if (isNewName && isRude(state, name)) return refuse('rudeName');
  // Viewers may share a name with each other, but not pass for a player.
  if (isNewName && playerNamed(state.record, name)) return refuse('nameTaken');
  const { look = was.look, head = was.head } = command;
  const approved = isNewName ? !state.record.approval : was.approved;
  await roster.update([[viewer, { name, approved, look, head }]]);
  return { ok: true };
}

function takeTurnToTalk(viewer: Viewer, now: number): Refused | null {
  if (viewer.record.muted) return refuse('muted');
  const restedAt = nextRestedAt(viewer.restedAt, TALK_EVERY_MS, now);
  if (restedAt === null) return refuse('tooFast');
  viewer.restedAt = restedAt;
  return null;
}
