export default {
  pitch: '暗中瞄准，使个阴招，然后全银河一起洗澡。',
};
