export default {
  name: 'Jiāngjú',
  pitch:
    'Todos apuntan, y alguien es un traidor. Antes, acuerden el ritmo y lo que necesite la mesa.',
  length: '3–25 min',
  settings: {
    mode: {
      label: 'Modo',
      values: { auto: 'Auto', fast: 'Rápido', full: 'Completo', story: 'Historia' },
      explained: {
        auto: 'Rápido para 3–4, Completo para 5–8.',
        fast: 'Una ronda para 3–4: encuentra al Topo.',
        full: 'Dos bandos y tres rondas, para 5–8.',
        story: 'Completo, con escenas y recuerdos que contar.',
      },
    },
    tension: {
      label: 'Tensión',
      values: { auto: 'Auto', shared: 'Común', individual: 'Propia' },
      explained: {
        auto: 'Común en Rápido; si no, propia.',
        shared: 'Tres jugadas para toda la mesa.',
        individual: 'Tres jugadas por cabeza.',
      },
    },
    powers: {
      label: 'Poderes',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Solo armas y temple. Ideal en Rápido.',
        true: 'Una habilidad por cabeza. Mejor no en Rápido.',
      },
    },
    thunderclap: {
      label: 'Trueno',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Las armas disparan adonde las viste apuntar.',
        true: 'Un apagón, y una última mira secreta.',
      },
    },
    quickScoring: {
      label: 'Recuento rápido',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Los puntos se cuentan uno por uno.',
        true: 'Todos los puntos se ven a la vez.',
      },
    },
  },
};
