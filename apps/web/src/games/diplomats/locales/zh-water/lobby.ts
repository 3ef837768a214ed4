export default {
  name: '外交泼水局',
  pitch: '四个秘密国家，桌上两把水枪，不分回合。谁先伸手？',
};
