export default {
  name: 'Vaqueros Espaciales',
  pitch: 'Apunta en secreto, haz una jugarreta, y que disparen todas las armas de la galaxia.',
  length: '5 min',
  settings: {
    lives: {
      label: 'Vidas',
      explained: 'Cuántos aciertos hacen falta para dejarte fuera.',
    },
    brisk: {
      label: 'Rondas ágiles',
      values: {
        false: 'No',
        true: 'Sí',
      },
      explained: 'Las cartas simples pasan rápido, y entre dos no hay que apuntar.',
    },
  },
};
