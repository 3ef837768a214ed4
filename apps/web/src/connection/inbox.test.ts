import { expect, it } from 'vitest';
import { Inbox } from './inbox.ts';

function inboxAt(turn, view) {
  const inbox = new Inbox();
  inbox.identity = { player: 1, host: false, notice: null };
  inbox.table = { turn };
  inbox.addSecrets({ turn, view });
  return inbox;
}

it('a secret that comes ahead of its turn is held back until the table has caught up', () => {
  const inbox = inboxAt(4, { card: 1 });
  inbox.addSecrets({ turn: 5, view: { card: 7 } });
  expect(inbox.view().mine).toEqual({ card: 1 });
  inbox.table = { turn: 5 };
  expect(inbox.view().mine).toEqual({ card: 7 });
});

it('a secret holds through the turns in which it does not change', () => {
  const inbox = inboxAt(4, { card: 1 });
  inbox.table = { turn: 9 };
  expect(inbox.view().mine).toEqual({ card: 1 });
});

it('a new socket shows nothing until it has secrets of its own', () => {
  const inbox = new Inbox();
  inbox.identity = { player: 1, host: false, notice: null };
  inbox.table = { turn: 5 };
  expect(inbox.view()).toBeNull();
});

it('a story is held back until its turn, too', () => {
  const inbox = inboxAt(4, null);
  inbox.addStory({ turn: 4, since: 100 });
  inbox.addStory({ turn: 5, since: 900 });
  expect(inbox.view().story.since).toBe(100);
  inbox.table = { turn: 5 };
  expect(inbox.view().story.since).toBe(900);
});
