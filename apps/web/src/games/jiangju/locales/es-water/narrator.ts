export default {
  vest: { 1: '{{name}} por fin sintió algo en el pecho. Era el chubasquero.' },
};
