// The audience's ghost, as a replay shows it on the stage and on a player's phone.
import { bots } from '../packages/rules/src/bots.ts';
import { games, presetSettings, replayFrames, seedFrom } from '../packages/rules/src/index.ts';
import { commitmentOf, mixSeed } from '../packages/rules/src/saved/proof.ts';
import { saveMatch } from '../packages/rules/src/saved/saved-match.ts';
import { BotMatch } from '../packages/rules/src/testing/bot-match.ts';
import { inspect } from './support/inspect.ts';
import { button, expect, PHONE, TV, test } from './support/party.ts';
import { longNames } from './support/tour.ts';

const serverSeed = seedFrom('crowd');

/** For each game: a table, a moment at which the crowd has had its say, and the words for it. */
const tables = {
  duel: [
    4,
    ({ ties, phase }) =>
      phase === 'reveal' &&
      ties.at(-1).spookedByCrowd &&
      ties.at(-1).duel.plays.some(({ spooked }) => spooked),
    /crowd spooks? /,
  ],
  heist: [5, ({ phase, crowdHaunts }) => phase.payout?.shares[crowdHaunts] > 3, /crowd pinch/],
  cowboys: [5, ({ phase }) => phase.name === 'spook', /The crowd scares/],
  diplomats: [4, ({ crowdHaunts }) => crowdHaunts >= 0, /The crowd haunts/],
  jiangju: [
    5,
    ({ phase, crowdHaunts }) => phase.name === 'standoff' && typeof crowdHaunts === 'number',
    /Haunted by the crowd/,
  ],
};

/** A match of bots, in which the crowd haunts the first that it can whenever it is free to. */
function hauntedMatch(id, seats) {
  const { crowd, publicView, outcome } = games[id];
  const settings = presetSettings(games[id], 'party', seats);
  const lineup = Array(seats).fill('normal');
  const played = new BotMatch({ ...bots[id], game: games[id] }, lineup, {
    settings,
    seed: mixSeed(serverSeed, []),
  });
  const target = () => {
    const view = publicView(played.match.state);
    return crowd.haunted(view) === null ? crowd.targets(view)[0] : undefined;
  };
  while (!outcome(played.match.state)) {
    played.runWhile(() => target() === undefined);
    if (target() !== undefined) played.crowd(target());
  }
  return played;
}

for (const [id, [seats, isMoment, words]] of Object.entries(tables)) {
  test(`the crowd’s ghost is seen and named in ${id}`, async ({ party }) => {
    const { match, log } = hauntedMatch(id, seats);
    const people = longNames.slice(0, seats).map((name, look) => ({ name, look, bot: null }));
    const contributions = people.map(() => null);
    const proof = { serverSeed, commitment: commitmentOf(serverSeed), contributions };
    const saved = saveMatch({ ...match, log, seats: people, proof, endedAt: 0 });
    const { frames } = replayFrames(match.game, match.header, log);
    const moment = frames.findIndex((frame) => isMoment(match.game.publicView(frame.match.state)));
    expect(moment).toBeGreaterThan(0);

    const page = await party.device(TV);
    await page.goto('replay');
    await page.getByLabel('Choose a file').setInputFiles({
      name: 'match.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(saved)),
    });
    await page.getByRole('slider', { name: 'Timeline' }).fill(`${moment}`);
    await expect(page.locator('[data-ghost=crowd]').first()).toBeVisible();
    await expect(page.getByRole('main')).toContainText(words);
    await inspect(page, 'tv', `crowd-${id}`, { brief: true, axe: false });

    await page.setViewportSize(PHONE);
    await page.getByRole('group', { name: 'View' }).getByRole('button').last().click();
    await button(page.getByRole('dialog'), longNames[0]).click();
    await expect(page.locator('.replay-phone [data-ghost=crowd]')).toBeVisible();
    await inspect(page, 'phone', `crowd-${id}`, { brief: true, axe: false });
  });
}
