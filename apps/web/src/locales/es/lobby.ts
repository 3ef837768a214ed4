export default {
  vote: {
    onYourPhone: 'Vota en tu teléfono',
    title: 'Vota el próximo juego',
    games: 'Los juegos',
    next: 'Próximo juego',
    leads: 'El próximo',
    minutes: '{{minutes}} min',
    voters: 'Votos: {{names}}',
  },
  heats: { count: 'En {{number}} series', status: 'Juegan todos, en {{number}} series.' },
  controls: {
    heldBy: 'El mando está en el teléfono de {{name}}.',
    heldByMany: '{{names}} tienen el mando.',
    firstPhone: 'El primer teléfono en entrar tendrá el mando.',
    startedBy: '{{name}} empieza cuando estén todos.',
  },
  fill_one: 'Añadir {{count}} bot',
  fill_other: 'Añadir {{count}} bots',
  party: {
    title: 'Fiesta',
    pitch:
      'Un juego tras otro, por votación. Los puntos se suman, la final vale el doble y los premios cierran la noche.',
    length: '¿Cuánto tiempo tienen?',
    minutes: 'minutos',
    withBots_one: 'Se unirá {{count}} bot para completar la mesa.',
    withBots_other: 'Se unirán {{count}} bots para completar la mesa.',
  },
  corks: {
    title: 'Corchos',
    aim: 'Toca una cara para apuntar',
    again: 'Otro toque y salta el corcho',
    popAt: 'Lanzar un corcho a {{name}}',
    popped: '{{name}} le lanza un corcho a {{target}}.',
    gotYou: '¡{{name}} te dio con un corcho!',
    pop: '¡Pop!',
  },
};
