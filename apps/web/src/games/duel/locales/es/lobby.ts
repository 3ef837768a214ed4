export default {
  name: 'Duelo',
  pitch: 'Carga, escudo o disparo. Lee a tu rival antes de que te lea a ti.',
  length: '3 min',
  levels: {
    perfect: { name: 'Perfecto', text: 'Tiene el juego resuelto. A la larga nadie le gana.' },
    rhythm: { name: 'Ritmo', text: 'Carga, dispara, carga, dispara. Para entrenar.' },
  },
  settings: {
    target: {
      label: 'Impactos',
      explained: {
        1: 'Muerte súbita: gana el primer impacto.',
        3: 'Gana quien logre tres impactos.',
        5: 'A cinco, con tiempo para conocerse.',
      },
    },
    overcharge: {
      label: 'Sobrecarga',
      values: { automatic: 'Automática', optional: 'Opcional' },
      explained: {
        automatic: 'Con 3 de energía, el disparo gasta 3 y perfora.',
        optional: 'El disparo no cambia. Sobrecargar es otra jugada.',
      },
    },
    format: {
      label: 'Formato',
      values: { single: 'Un duelo', knockout: 'Torneo', league: 'Liga' },
      explained: {
        single: 'Dos personas, cara a cara.',
        knockout: 'De 3 a 16, en duelos a la vez. Quien gana avanza.',
        league: 'De 3 a 64, y nadie se pierde una manga. Avanzan los mejores.',
      },
    },
  },
};
