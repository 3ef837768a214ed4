export default {
  tiebreakTruth: [
    '{{name}} dijo justo dónde estaba. El truco más viejo del mundo.',
    'La verdad, en boca de {{name}}. Nadie lo vio venir.',
  ],
  tiebreakOwnHat: [
    '{{name}} ya notaba el sombrero calentito.',
    '{{name}} buscó en su interior, y había un pato.',
  ],
  tiebreakKept: [
    '{{name}} se queda el pato. Los demás lo pagan.',
    'Cuánto sombrero echado a perder, y {{name}} tan campante.',
    '{{name}} gana sin mover una ceja.',
  ],
  tiebreakFound: [
    'A {{other}} se le veía el plumero, y {{name}} lo vio.',
    '{{name}} dirá durante años que fue talento.',
    'El pato está bien, y se va a casa con {{name}}.',
  ],
  tiebreakAgain: [
    'Un pato no se reparte. Vuelta al sombrero.',
    'El pato contaba con estar ya en casa.',
  ],
  tiebreakBegins: [
    'Tanto esfuerzo, y lo decide un pato.',
    'Alguien tiene que pagar el pato.',
    'El pato está avisado. Los sombreros, no.',
  ],
};
