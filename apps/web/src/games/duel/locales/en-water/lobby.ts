export default {
  pitch: 'Charge, guard or squirt. Read your rival, or bring a towel.',
  levels: { rhythm: { text: 'Charges, squirts, charges, squirts. A lawn sprinkler.' } },
  settings: {
    target: { explained: { 1: 'Sudden splash: the first hit takes it.' } },
    overcharge: {
      explained: {
        automatic: 'Any squirt from 3 energy spends 3 and floods a guard.',
        optional: 'A squirt stays plain. Overcharging is a fourth move.',
      },
    },
  },
};
