export default {
  home: { tagline: 'Juegos de apuntar y engañar. Tu teléfono es la pistola de agua.' },
};
