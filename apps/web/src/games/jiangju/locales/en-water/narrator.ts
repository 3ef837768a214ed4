export default {
  vest: { 1: '{{name}} felt something, at last. It was the raincoat.' },
};
