export default {
  marks: {
    title: 'Soakings and bluffs',
    none: 'Nobody got wet, and nobody was caught bluffing.',
    fell: 'Gets soaked',
    bluffed: 'Waved a water pistol, and never spilt a drop',
  },
  about: {
    keys: 'Space plays and pauses. ← and → step. Page Up and Page Down go to a soaking or a bluff.',
  },
};
