export default {
  pitch: 'Aim in secret, play one dirty trick, and then the whole galaxy gets a bath.',
};
