export default {
  home: { tagline: 'Party games of aiming and bluffing. Your phone is the water pistol.' },
};
