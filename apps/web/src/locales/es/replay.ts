export default {
  name: 'Repetición',
  title: 'Repetición de {{game}} · Standoff',
  checking: 'Comprobando el reparto…',
  timeline: 'Línea de tiempo',
  play: 'Reproducir',
  pause: 'Pausar',
  back: 'Un paso atrás',
  forward: 'Un paso adelante',
  speed: 'Velocidad: {{speed}}×',
  download: 'Descargar',
  says: '{{name}} dice: {{words}}',

  vantages: {
    title: 'Vista',
    secrets: 'Los secretos',
    table: 'La mesa',
    seat: 'Un asiento',
    whose: '¿El teléfono de quién?',
  },
  secrets: {
    title: 'Secretos',
    none: 'No oculta nada',
    move: 'Ha fijado: {{move}}',
    card: 'Carta: {{card}}',
    hand: 'Mano: {{cards}}',
    aim: 'Apunta a {{names}}',
    dossier: 'Ha leído el dosier de {{name}}',
  },
  feints: {
    slowCard: 'Amenaza con una carta lenta: {{card}} de {{highest}}',
    cover: 'Para disimular, apunta a su bando secreto: la {{team}}',
  },
  marks: {
    title: 'Caídas y faroles',
    about: 'Los faroles salen del juego y de las frases rápidas. El chat y la voz no se juzgan.',
    none: 'Nadie cayó, y no se descubrió ningún farol.',
    fell: 'Recibe un disparo',
    bluffed: 'Empuñó un arma y nunca disparó',
    lied: 'Miente: «{{words}}»',
  },

  about: {
    title: 'Sobre esta repetición',
    played: 'Se jugó el {{date}}.',
    lasts:
      'Este enlace funciona hasta el {{date}}, para cualquiera que lo tenga. Descarga la partida para conservarla.',
    keys: 'Espacio reproduce y pausa. ← y → van paso a paso. Re Pág y Av Pág saltan a una caída o un farol.',
  },
  proof: {
    checked: 'Reparto válido',
    doubtful: 'Reparto en duda',
    title: 'Qué comprobó este navegador',
    passed:
      'La semilla del servidor coincide con su compromiso. Cada carta sale de la semilla de la partida, cada jugada cumple las reglas, y llevan a este resultado.',
    mixed: 'Esa semilla mezcla la del servidor con azar a nombre de {{names}}.',
    unmixed: 'Ningún dispositivo aportó azar, así que solo el servidor eligió esa semilla.',
    own: {
      present:
        'Este dispositivo vio el compromiso antes de la partida, y su propio azar está en la semilla. Así que el servidor fijó su semilla antes de conocer la parte de este dispositivo.',
      unused:
        'Este dispositivo ofreció azar, y no está en la semilla. Es lo normal si no tenías asiento al empezar, o si te sentaste justo en ese momento. Si no, el servidor lo omitió.',
      missing:
        'El servidor aceptó el azar de este dispositivo y le dio asiento, pero dejó ese azar fuera de la semilla. Pudo elegir el reparto.',
      unknown:
        'Este dispositivo no recuerda la partida, así que no sabe si el compromiso vino antes. Uno que haya jugado sí lo sabe.',
    },
    limitsTitle: 'Qué no demuestra',
    limits:
      'Quien administra el servidor puede mirar las cartas durante el juego, y también sirve esta página. Podría elegir el reparto inventando el azar de un asiento, así que la prueba solo es completa si cada persona nombrada arriba encuentra el suyo. Nada firma los nombres, la charla ni las jugadas. Para comprobarlo por tu cuenta, ejecuta «standoff verify» con el archivo.',
    commitment: 'Compromiso:',
  },

  file: {
    title: 'Abrir una partida guardada',
    why: 'Elige una partida descargada de una repetición. Se lee en este dispositivo, y no se envía a ningún lado.',
    choose: 'Elegir un archivo',
  },
  link: {
    gone: 'Esta repetición caducó, o el enlace está mal',
    goneWhy_one:
      'Una repetición se guarda {{count}} día. Revisa que el enlace esté completo, o abre una copia descargada.',
    goneWhy_other:
      'Una repetición se guarda {{count}} días. Revisa que el enlace esté completo, o abre una copia descargada.',
    failed: 'La repetición no llegó',
    offline: 'No se puede contactar con el servidor. Revisa tu conexión y recarga la página.',
    tooManyRequests: 'Hubo demasiados intentos desde esta red. Espera unos minutos.',
  },
  cannotOpen: 'No se puede abrir',
  causes: {
    empty: 'El archivo está vacío.',
    truncated: 'El archivo está cortado. Descárgalo de nuevo.',
    oversized: 'El archivo es demasiado grande: una partida ocupa como mucho {{most}} MiB.',
    newerFormat:
      'Un Standoff más nuevo guardó esta partida. Ábrela allí, o actualiza este servidor.',
    newerRules: 'Esta partida se jugó con reglas más nuevas. Ábrela en un Standoff más nuevo.',
    unknownRules: 'Esta partida se jugó con reglas que este Standoff ya no tiene.',
    unknownGame: 'Esta partida es de un juego que este Standoff no tiene.',
    script: 'Es un guion para «standoff script», no una partida guardada.',
    otherJson: 'Es un JSON de otro tipo, no una partida guardada.',
    image: 'Es una imagen, no una partida guardada.',
    archive: 'Es un archivo comprimido. Descomprímelo y elige la partida que contiene.',
    otherFile: 'Es otro tipo de archivo, no una partida guardada.',
    damaged: 'La partida guardada está dañada: no es JSON bien formado.',
    damagedAt: 'La partida guardada está dañada en «{{field}}».',
    unreadable: 'El navegador no pudo leerlo. Puede ser una carpeta, o haberse movido.',
  },
  tampered: 'Esta partida fue alterada',
  flaws: {
    commitment: 'Semilla incorrecta: la del servidor no coincide con su compromiso.',
    mix: 'Semilla incorrecta: no es la mezcla de la del servidor y el azar de los jugadores.',
    deal: 'Reparto incorrecto: el reparto {{number}} no es el que da la semilla.',
    log: 'Jugadas incorrectas: la entrada {{number}} del registro rompe las reglas.',
    unfinished: 'Jugadas incorrectas: el registro termina antes que la partida.',
    result: 'Resultado incorrecto: las jugadas llevan a otro.',
  },
};
