export default {
  name: 'Diplomacia a Muerte',
  pitch: 'Cuatro países secretos, dos pistolas en la mesa y ningún turno. ¿Quién se lanza primero?',
  length: '5 min',
  settings: {
    rounds: { label: 'Rondas', explained: 'Países nuevos cada ronda. Vence quien gane más.' },
    deck: {
      label: 'Baraja',
      values: { full: 'Completa', 'one-each': 'Uno de cada' },
      explained: {
        full: 'Los países pueden repetirse, o faltar.',
        'one-each': 'Los cuatro países están en la mesa.',
      },
    },
    overtime: {
      label: 'Prórroga',
      values: {
        false: 'No',
        true: 'Sí',
      },
      explained: 'Mientras nadie lidere en solitario, se juegan hasta cuatro rondas más.',
    },
  },
};
