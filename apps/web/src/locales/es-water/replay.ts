export default {
  marks: {
    title: 'Remojones y faroles',
    none: 'Nadie se mojó, y no se descubrió ningún farol.',
    fell: 'Se lleva un remojón',
    bluffed: 'Empuñó una pistola de agua y no soltó ni gota',
  },
  about: {
    keys: 'Espacio reproduce y pausa. ← y → van paso a paso. Re Pág y Av Pág saltan a un remojón o un farol.',
  },
};
