export default {
  pitch:
    'Todos con su pistola de agua, y alguien es un traidor. Antes, acuerden el ritmo y lo que necesite la mesa.',
  settings: {
    powers: { explained: { false: 'Solo agua y temple. Ideal en Rápido.' } },
    thunderclap: { explained: { false: 'El agua va adonde los viste apuntar.' } },
  },
};
