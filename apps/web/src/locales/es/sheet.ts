export default {
  readOnly: 'Solo quien tiene el mando puede cambiar esto.',
  presets: {
    title: 'Reglas',
    party: {
      name: 'Fiesta',
      about: 'Ajusta cada juego al tamaño del grupo, y nadie deja de jugar.',
    },
    book: { name: 'Al pie de la letra', about: 'Cada juego tal como se escribió, sin añadidos.' },
  },
  heats: {
    label: 'Jugar por series',
    about:
      'Si no caben todos en un juego, hay series y una final. Si se desactiva, unos juegan y los demás esperan turno.',
  },
  gameRules: 'Reglas de {{game}}',
  partyRules: {
    title: 'Reglas de fiesta',
    about: 'Son añadidos nuestros. El original no los trae.',
  },
  tempo: 'Ritmo y narración',
  family: {
    title: 'En familia',
    mode: 'Modo familiar',
    about: 'Pistolas de agua, frases más suaves y el filtro de palabras, que solo sabe inglés.',
    water: 'Las mismas reglas, y lo peor que pasa es mojarse.',
  },
  sofa: {
    title: 'Desde el sofá',
    share: 'Compartir el mando con el primer teléfono',
    shareAbout: 'Se desactiva si ocultas el código o apruebas a cada persona que llega.',
    voting: 'Los teléfonos votan el próximo juego',
    votingAbout: 'Sigue el juego más votado. Elegir uno aquí borra los votos.',
  },
  settings: {
    filter: {
      label: 'Filtro de palabras',
      values: { off: 'No', auto: 'Automático', on: 'Sí' },
      explained: {
        off: 'Los nombres y lo que se escribe quedan tal cual.',
        auto: 'Se activa con código oculto, aprobación o dirección pública. Solo en inglés.',
        on: 'Quita las groserías de los nombres y de lo que se escribe. Solo en inglés.',
      },
    },
  },
};
