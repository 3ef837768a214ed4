import type { Jiangju } from '@standoff/rules/jiangju';
import type { GameMessages } from '../game-messages.ts';

/** What the lobby and the rules sheet say. The words of a match are in `jiangju-play.ts`. */
export const jiangju = {
  name: 'Jiāngjú',
  pitch:
    'Every gun is drawn, and someone is a traitor. First settle the pace together, and anything else your table needs.',
  length: '3–25 min',
  goal: 'Work out who is really on your side before the tension fills and every raised gun fires.',
  rules: [
    {
      title: 'Two faces',
      text: 'Everyone sees your Identity: Official or Syndicate. Your secret Role gives your true team. The Mole and the Turncoat are on the other side, the Undercover is always Official, and the Kin always Syndicate. The rest are what they seem. There is always a Mole.',
    },
    {
      title: 'The draw',
      text: 'Aim in secret at anyone, even yourself. Then all aims are shown. A gun that was not pointed aims at the next seat clockwise.',
    },
    {
      title: 'Tension',
      text: 'Talk freely. Changing your aim, lowering your gun for good, cocking it or using a Power each adds 1 tension, and 3 is full. With a shared track, whoever moved last waits 4 seconds or until another moves. With a track each, you stop when yours is full.',
    },
    {
      title: 'Cocking',
      text: 'You can cock a gun once. Everyone else with a raised gun may then change their aim for free, even with a full track.',
    },
    {
      title: 'Sirens',
      text: 'If everyone holds still, or it is quiet for too long, or the narrator calls them, sirens raise every track by 1.',
    },
    {
      title: 'Bang!',
      text: 'When nobody with a raised gun has tension to spare, every raised gun fires at once. On a shared track, a lone raised gun may first be lowered for free. They say that not every film has to end this way.',
    },
    {
      title: 'Fast: one round',
      text: 'The Mole wins by surviving, or if everyone dies. Otherwise all the others win, dead or alive.',
    },
    {
      title: 'Full: three rounds',
      text: 'Each survivor scores 1 plus their worth: 2 for the Mole and the Boss, 0 for the Rookie, 1 for the rest. Shooting a rival dead gains your team their worth; shooting your own loses it. The higher score takes the round’s card, and a team with no rivals must outscore the number of players.',
    },
    {
      title: 'Doves',
      text: 'The cards carry one, two, then three doves. Sides change every round, so you keep each card that your true team took. Most cards wins, and doves break a tie.',
    },
    {
      title: 'Story',
      text: 'Full, with a scene each round and a short flashback from every player. Use yours to convince the table. Traitors may lie. First agree on themes to leave out, and keep it respectful. Anyone may pass.',
    },
    {
      title: 'With Powers',
      text: 'Two guns: each moves by itself. The others work once a round. Stare: a player cannot aim until your next move. Dossier: you alone see a player’s Role. Vest: lower your gun, and it takes two shots to kill you.',
    },
    {
      title: 'With Thunderclap',
      text: 'Just before the bang, the lights go out. Anyone may aim again in secret, even with a lowered gun. Then comes a count of three.',
    },
  ],
  lesson: [
    'You look like a team, but someone’s secret Role makes them the Mole.',
    'Everyone aims in secret, and then all the guns are shown.',
    'Talk. Turning, cocking or lowering a gun raises the tension.',
    'At three, every raised gun fires. Make sure that yours is on the other side.',
  ],
  fullLesson: [
    'Everyone sees your Identity. Your secret Role may put you on the other team.',
    'Aim in secret, then talk. Moves raise the tension, and when it is full, all raised guns fire.',
    'Teams score for surviving, and for shooting rivals. The higher score takes a card.',
    'Teams change in each of three rounds. Keep the cards you win: the best hand wins.',
  ],
  storyLesson: [
    'Your secret Role gives your true team. Tell a flashback to win trust. Traitors may lie.',
    'Aim in secret, then talk. Moves raise the tension, and when it is full, all raised guns fire.',
    'Teams score for surviving, and for shooting rivals. The higher score takes a card.',
    'Teams change in each of three rounds. Keep the cards you win: the best hand wins.',
  ],
  hints: {
    aim: 'Tap someone to aim. It is free in the draw; after that, each change adds tension.',
    cock: 'Cocking adds tension, and lets everyone else move their aim for free.',
    power: 'Your Power works once a round, and adds tension like any move.',
    lower: 'A lowered gun stays down, and fires at nobody.',
  },
  credit:
    'After Jiāngjú, by Talen Lee. The Roles, their worths and scoring, the Powers, the sirens and the stories are ours.',
  settings: {
    mode: {
      label: 'Mode',
      values: { auto: 'Auto', fast: 'Fast', full: 'Full', story: 'Story' },
      explained: {
        auto: 'Fast for 3–4 players, Full for 5–8.',
        fast: 'One round for 3–4: find the Mole.',
        full: 'Two teams and three rounds, for 5–8.',
        story: 'Full, with scenes and flashbacks to tell aloud.',
      },
    },
    tension: {
      label: 'Tension',
      values: { auto: 'Auto', shared: 'Shared', individual: 'Individual' },
      explained: {
        auto: 'Shared in Fast, individual otherwise.',
        shared: 'Three moves for the whole table.',
        individual: 'Three moves for each player.',
      },
    },
    powers: {
      label: 'Powers',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'Just guns and nerve. Best for Fast.',
        true: 'A special ability each. Not advised in Fast.',
      },
    },
    thunderclap: {
      label: 'Thunderclap',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'Guns fire where you saw them point.',
        true: 'Lights out, and one last secret aim.',
      },
    },
  },
  refusals: {
    notYourTurn: 'This moment belongs to someone else.',
    alreadyStayed: 'You have already settled on that.',
    notInPlay: 'Nobody is waiting for you: your gun is down, or your tension is full.',
    trackFull: 'Your tension is full, so you have no moves left.',
    movedLast: 'You moved last. Wait a moment, or for someone else to move.',
    awaitingAnswers: 'A gun was cocked. The free aims come first.',
    noAnswerDue: 'You have no free aim just now.',
    noSuchGun: 'You have only one gun.',
    gunLowered: 'That gun is lowered for good.',
    alreadyCocked: 'That gun is already cocked.',
    targetAbsent: 'Nobody sits there.',
    sameTarget: 'That gun is already aimed there.',
    staredDown: 'You are being stared down, and cannot aim.',
    noPower: 'You have no Power.',
    powerAlwaysOn: 'Your Power is always on.',
    powerUsed: 'You have used your Power this round.',
    nameAnother: 'Choose another player for that.',
    namesNobody: 'The Vest is only for you.',
  },
} satisfies GameMessages<Jiangju>;
