export default {
  home: { tagline: '滋水加唬人的派对游戏，手机就是你的水枪。' },
};
