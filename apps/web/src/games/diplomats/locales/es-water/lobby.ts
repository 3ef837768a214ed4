export default {
  name: 'Diplomacia a Remojo',
  pitch: 'Cuatro países secretos, dos pistolas de agua y ningún turno. ¿Quién se lanza primero?',
};
