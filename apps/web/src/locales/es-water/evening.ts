export default {
  predict: {
    falls: '¿Quién se moja?',
    stands: { falls: 'Elige a quién mojarán ahora. Vale {{points}} y no se puede cambiar.' },
  },
};
