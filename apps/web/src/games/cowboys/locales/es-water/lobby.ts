export default {
  pitch: 'Apunta en secreto, haz una jugarreta, y que se bañe toda la galaxia.',
};
