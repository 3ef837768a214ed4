export default {
  shot: {
    5: 'Conozco una lavandería, {{other}}. No hace preguntas.',
  },
};
