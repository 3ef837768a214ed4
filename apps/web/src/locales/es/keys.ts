export default {
  title: 'Teclas',
  on: 'Usar atajos de una sola tecla',
  seats: 'Elegir a un jugador, contando desde ti en sentido horario',
  secrets: 'Mirar cada secreto por turno. Esc lo oculta',
  threat: 'Oír en el lector de pantalla quién te apunta',
  prompt: 'Oír en el lector de pantalla qué hacer y cuánto tiempo queda',
  list: 'Mostrar esta lista',
  tab: 'Con Tab e Intro se llega a todo. Lo que no se puede deshacer pide una segunda pulsación.',
};
