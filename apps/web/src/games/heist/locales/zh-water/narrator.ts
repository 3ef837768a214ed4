export default {
  shot: {
    5: '{{other}}，我认识家干洗店，嘴很严。',
  },
};
