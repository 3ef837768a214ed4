export default {
  pitch: '人手一把水枪，其中必有内奸。先一起商量好节奏，以及这一桌的其他需要。',
  settings: {
    powers: { explained: { false: '只靠水枪和胆量，最适合快速模式。' } },
    thunderclap: { explained: { false: '水枪指着哪儿就滋哪儿。' } },
  },
};
