export default {
  pitch: 'Carga, escudo o chorro. Lee a tu rival, o trae toalla.',
  levels: { rhythm: { text: 'Carga, moja, carga, moja. Como un aspersor.' } },
  settings: {
    target: { explained: { 1: 'Remojón súbito: gana el primer impacto.' } },
    overcharge: {
      explained: {
        automatic: 'Con 3 de energía, el chorro gasta 3 y cala el escudo.',
        optional: 'El chorro no cambia. Sobrecargar es otra jugada.',
      },
    },
  },
};
