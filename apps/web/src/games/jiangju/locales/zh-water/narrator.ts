export default {
  vest: { 1: '{{name}}心口一凉。不是失恋，是雨衣。' },
  friendlyFire: { 1: '泼冷水的总是自己人。{{name}}不信，试了试。' },
};
