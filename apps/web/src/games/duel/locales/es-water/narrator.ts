export default {
  comeback: {
    0: '{{name}} empata. Y yo con la toalla ya bordada.',
  },
  ambush: {
    2: 'A {{other}} le cayó el agua. A {{name}}, ni la cara de vergüenza.',
  },
  lastHit: {
    0: 'Hasta aquí llegó {{other}}. ¿Toalla de mano o de baño?',
  },
  guardBroken: {
    2: 'Nuestros paraguas aguantan más, {{other}}. Ahí lo dejo.',
  },
  brokenPromise: {
    2: 'Quito «de fiar» del bordado, {{name}}. Sale más barato.',
    4: 'La palabra de {{name}} es papel mojado.',
  },
  thirdCharge: {
    0: 'Tres cargas seguidas. {{name}} está llenando un embalse.',
  },
  thirdGuard: {
    0: 'Tres escudos. {{name}} le huye al baño como los gatos.',
  },
  late: {
    0: '{{name}} está en las nubes. Y eso que amenazan lluvia.',
  },
  bothGuard: {
    0: 'Doble escudo. He visto desiertos más húmedos.',
  },
  spooked: {
    0: '{{name}} vio un fantasma. Era una sábana mojada.',
    1: 'Disculpe a la ropa tendida, {{name}}. Se aburre.',
    2: 'A {{name}} se le derramó un poco. Voy por el trapo.',
  },
};
