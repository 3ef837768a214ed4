export default {
  name: '太空牛仔',
  pitch: '暗中瞄准，使个阴招，然后全银河的枪一齐开火。',
  length: '5分钟',
  settings: {},
};
