export default {
  name: {
    heat: 'Grupo {{number}}',
    later: 'Fase {{round}}, grupo {{number}}',
    semi: 'Semifinal {{number}}',
    final: 'La final',
  },
  all: 'Los grupos',
  playing: '{{heat}}: quien gane avanza',
  youGoOn: '¡Avanzas! Ahora estudia a tus rivales.',
  mayGoOn: 'Compartes la victoria, y avanzas si hay sitio.',
  goesOn: 'De tu grupo avanza {{name}}.',
  watch: 'Ver otro grupo',
  watching: 'Viendo: {{heat}}',
  through: {
    later: 'Pasan a la fase {{round}}',
    semi: 'Pasan a semifinales',
    final: 'Pasan a la final',
  },
  youAreIn: '¡Avanzas!',
  youAreOut: 'Te quedas fuera. Elige a quién animar, y que se oiga.',
  moveAllOn: 'Avanzar todos los grupos',
  begin: 'Empezar',
};
