import type { SavedMatchCause } from '@standoff/rules';

export default {
  name: 'Replay',
  title: 'Replay of {{game}} · Standoff',
  checking: 'Checking the deal…',
  timeline: 'Timeline',
  play: 'Play',
  pause: 'Pause',
  back: 'Step back',
  forward: 'Step forward',
  speed: 'Speed: {{speed}}×',
  download: 'Download',
  says: '{{name}} says: {{words}}',

  vantages: {
    title: 'View',
    secrets: 'All secrets',
    table: 'The table',
    seat: 'One seat',
    whose: 'Whose phone?',
  },
  secrets: {
    title: 'Secrets',
    none: 'Nothing hidden',
    move: 'Has locked {{move}}',
    card: 'Card: {{card}}',
    hand: 'Hand: {{cards}}',
    aim: 'Aims at {{names}}',
    dossier: 'Has read the dossier on {{name}}',
  },
  feints: {
    slowCard: 'Threatens with a slow card: {{card}} of {{highest}}',
    cover: 'Aims at the {{team}} for cover, while secretly with them',
  },
  marks: {
    title: 'Falls and bluffs',
    about: 'Bluffs are found in the play and in the one-tap lines. Chat and voices are not judged.',
    none: 'Nobody fell, and nobody was caught bluffing.',
    fell: 'Is hit',
    bluffed: 'Held a gun, and never fired',
    lied: 'Lies: “{{words}}”',
  },

  about: {
    title: 'About this replay',
    played: 'Played on {{date}}.',
    lasts: 'This link works until {{date}}, for anyone who has it. Download the match to keep it.',
    keys: 'Space plays and pauses. ← and → step. Page Up and Page Down go to a fall or a bluff.',
  },
  proof: {
    checked: 'Deal checked',
    doubtful: 'Deal in doubt',
    title: 'What this browser checked',
    passed:
      'The server’s seed matches its commitment. Every card follows from the match’s seed, every move keeps the rules, and they lead to this result.',
    mixed: 'That seed mixes the server’s with randomness in the name of {{names}}.',
    unmixed: 'No device added randomness, so the server alone chose that seed.',
    own: {
      present:
        'This device saw the commitment before the match, and its own randomness is in the seed. So the server fixed its seed before it knew this device’s part.',
      unused:
        'This device offered randomness, and it is not in the seed. That is as it should be if you had no seat at the start, or sat down just as the match began. Otherwise the server left it out.',
      missing:
        'This device had a seat at the start, and the server took its randomness, but it is not in the seed. The server left it out, and may have chosen the deal.',
      unknown:
        'This device does not remember the match, so it cannot tell that the commitment came first. A device that played can.',
    },
    limitsTitle: 'What it does not prove',
    limits:
      'Whoever runs the server can still look at the cards during play, and serves this page too. They could choose a deal by inventing a seat’s randomness, so the proof is whole only if each player named above finds their own. Nothing signs the names, the talk or the moves. For a check of your own, run “standoff verify” on the file.',
    commitment: 'Commitment:',
  },

  file: {
    title: 'Open a saved match',
    why: 'Choose a match that was downloaded from a replay. It is read on this device, and sent nowhere.',
    choose: 'Choose a file',
  },
  link: {
    gone: 'This replay has expired, or the link is wrong',
    goneWhy_one:
      'A replay is kept for {{count}} day. Check that the whole link was copied, or open a downloaded copy.',
    goneWhy_other:
      'A replay is kept for {{count}} days. Check that the whole link was copied, or open a downloaded copy.',
    failed: 'The replay did not arrive',
    offline: 'The server cannot be reached. Check your connection, and reload the page.',
    tooManyRequests: 'There have been too many tries from this network. Wait a few minutes.',
  },
  cannotOpen: 'This cannot be opened',
  causes: {
    empty: 'The file is empty.',
    truncated: 'The file is cut short. Download it again.',
    oversized: 'The file is too large: a saved match is at most {{most}} MiB.',
    newerFormat: 'A newer Standoff saved this match. Open it there, or update this server.',
    newerRules: 'This match was played by newer rules. Open it on a newer Standoff.',
    unknownRules: 'This match was played by rules that this Standoff no longer has.',
    unknownGame: 'This match is of a game that this Standoff does not have.',
    script: 'This is a script for “standoff script”, not a saved match.',
    otherJson: 'This is JSON of some other kind, not a saved match.',
    image: 'This is an image, not a saved match.',
    archive: 'This is an archive. Unpack it, and choose the match inside.',
    otherFile: 'This is some other kind of file, not a saved match.',
    damaged: 'The saved match is damaged: it is not well-formed JSON.',
    damagedAt: 'The saved match is damaged at “{{field}}”.',
    unreadable: 'The browser could not read it. It may be a folder, or have been moved.',
  } satisfies Record<SavedMatchCause | 'damagedAt' | 'unreadable', string>,
  tampered: 'This match has been altered',
  flaws: {
    commitment: 'Wrong seed: the server’s seed does not match its commitment.',
    mix: 'Wrong seed: it is not the mix of the server’s seed and the players’ randomness.',
    deal: 'Wrong deal: deal {{number}} is not what the seed deals.',
    log: 'Wrong moves: entry {{number}} of the log breaks the rules.',
    unfinished: 'Wrong moves: the log stops before the match is over.',
    result: 'Wrong result: the moves lead to another one.',
  },
};
