export default {
  goal: 'Termina la última ronda con más dinero que nadie. Solo cobran los que no se mojan.',
  rules: {
    0: { text: 'Cada ronda trae un botín y un número secreto. Cuanto más bajo, antes mojas.' },
    2: { text: 'Si huyes no cobras esta ronda, pero no te mojas ni los calcetines.' },
    3: {
      title: '¡Chof!',
      text: 'Nadie sabe cuándo llega. Las miras se congelan, y se cantan los números desde el más bajo. Si sale el tuyo y aún no te mojaron, sueltas tu chorro.',
    },
    4: {
      text: 'Los que siguen secos se reparten el botín a partes iguales, y lo que sobra pasa a la ronda siguiente. Quien se moja pasa esa ronda en el tendedero.',
    },
    6: {
      text: 'Tienes cuatro cartas para cuatro rondas, y eliges cuál jugar. Los números iguales mojan a la vez.',
    },
    7: {
      text: 'Los secos no reparten. Reciben cartas nuevas y repiten, hasta que quede uno o todos acepten un reparto. Tras tres intentos sin remojón, se divide el botín.',
    },
  },
  lesson: {
    2: 'Con el «¡Chof!» moja primero el número más bajo. Si te mojan antes, pierdes el turno.',
    3: 'Los que siguen secos se reparten el botín. Gana quien acabe con más dinero.',
  },
  ghostLesson: {
    2: 'Con el «¡Chof!» moja primero el número más bajo. Si te mojan antes, pierdes el turno.',
    3: 'Cobran los secos; los mojados roban como fantasmas. Gana quien junte más.',
  },
  hints: {
    accept: 'Si aceptan todos los que siguen secos, se paga y se cierra el grifo.',
    stay: 'Toca «He dicho» al terminar. Si lo hacen todos, el chof llega antes.',
  },
  humanNarratorHints: {
    stay: 'Toca «He dicho» para avisar de que terminaste. El narrador decide cuándo llega el chof.',
  },
  credit:
    'Basado en Standoff, el juego de cartas de Ludocity. Los relojes, no apuntar a nadie, el narrador automático y los charcos son cosa nuestra.',
  refusals: {
    notAiming: 'Ya la tienes goteando en el bolsillo.',
    badShares: 'Los mojados no cobran: estropean los billetes.',
  },
  bang: '¡Chof!',
  standing: { resting: 'Secándose', shot: 'Se mojó' },
  cardRange: 'Se moja del 1 al {{highest}}',
  actions: { holster: 'Guardar' },
  prompt: {
    play: 'Elige tu carta. La más baja moja antes.',
    talk: 'Toca a alguien para apuntar. No te mojes y cobrarás.',
    showdown: '¡Careo! Pacta un reparto, o mójate por todo.',
    resting: 'Sigues goteando: esta ronda no juegas.',
    shot: 'Te empaparon: la próxima ronda, a secarse.',
    shotLast: 'Te empaparon, y no cobras nada del último golpe.',
  },
  headline: {
    bang: '¡Chof! Que nadie se mueva.',
    fired: '{{name}}, con el {{card}}, empapa a {{target}}.',
    firedAgain: '{{name}}, con el {{card}}, le da otro enjuague a {{target}}.',
    holstered: '{{name}} tiene el {{card}}, pero no apuntó a nadie.',
    tooSlow:
      'El {{killerCard}} de {{killer}} se adelantó al {{card}} de {{name}}: {{name}} solo gotea.',
    alone: 'Solo {{names}} no se moja, y se lleva {{money}}.',
    split: '{{names}} no se mojan: {{money}} por cabeza.',
    splitOdd: '{{money}} por cabeza. {{name}} mojó antes: {{odd}} más.',
    splitMany: 'Quedan {{count}} en seco: {{money}} por cabeza.',
    nobody: 'Nadie tiene las manos secas para tocar el botín.',
    layLow: 'Toda la banda está en toalla: esta ronda no hay golpe.',
  },
  calls: { warn: 'Avisar: chof en 2–5 s', bang: '¡Chof!' },
  cue: { round: 'A escurrir los calcetines, que hay otro golpe.' },
  events: { holstered: '{{name}} guarda la pistola de agua.' },
  lines: { gunsDown: 'Sin mojarnos, cobramos todos.', lowerGunTo: 'El peinado no, {{name}}.' },
};
