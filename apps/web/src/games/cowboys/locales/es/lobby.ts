export default {
  name: 'Vaqueros Espaciales',
  pitch: 'Apunta en secreto, haz una jugarreta, y que disparen todas las armas de la galaxia.',
  length: '5 min',
  settings: {},
};
