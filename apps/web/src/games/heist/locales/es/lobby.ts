export default {
  name: 'El Golpe',
  pitch: 'Reparte el botín a punta de pistola. La carta baja dispara antes, y todos pueden mentir.',
  length: '10 min',
  settings: {
    rounds: { label: 'Rondas', explained: 'Un robo por ronda. Gana quien acabe con más.' },
    haul: {
      label: 'Botín',
      values: { fixed: 'Fijo', random: 'Al azar', mastermind: 'Cerebro' },
      explained: {
        fixed: 'Cada robo deja 12.000 $.',
        random: 'Entre 1000 $ y 12.000 $.',
        mastermind: 'Alguien elige el golpe, y con él su tamaño.',
      },
    },
    mastermind: {
      label: 'Cerebro',
      values: { clockwise: 'Por turnos', random: 'Al azar' },
      explained: {
        clockwise: 'El plan va rotando por la mesa.',
        random: 'Se sortea quién planea cada ronda.',
      },
    },
    cards: {
      label: 'Cartas',
      values: { dealt: 'Una', 'hand-early': 'Mano antes', 'hand-late': 'Mano al final' },
      explained: {
        dealt: 'Una carta por cabeza en cada ronda.',
        'hand-early': 'Tienes cuatro, y juegas una antes de hablar.',
        'hand-late': 'Tienes cuatro, y juegas una tras el bang.',
      },
    },
    extraCards: {
      label: 'Cartas extra',
      explained: 'Con cartas sin repartir cuesta más adivinar.',
    },
    showdown: {
      label: 'Careo',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Los supervivientes reparten por igual.',
        true: 'Se repite hasta acordar un reparto.',
      },
    },
    growingHaul: {
      label: 'Botín creciente',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Un golpe deja lo mismo en cualquier mesa.',
        true: 'El botín crece con cada ladrón y cada ronda.',
      },
    },
    oddNotes: {
      label: 'Billetes sueltos',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Se quedan en el botín.',
        true: 'Son para la mano más rápida que siga en pie.',
      },
    },
    quickCalls: {
      label: 'Cuenta rápida',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Se cantan todos los números.',
        true: 'Se saltan los números en que no pasa nada.',
      },
    },
  },
};
