export default {
  wishGranted: [
    '{{other}} cumple todos sus objetivos y procede a tumbarse.',
    '{{other}} agradece a {{name}} su pronta colaboración.',
    '{{name}} le concede a {{other}} justo lo que quería. Vaya.',
  ],
  allyShot: [
    '{{name}} y {{other}} son del mismo bando. Corrijo: eran.',
    'La delegación de {{name}} anuncia un recorte de personal.',
    'Lo de {{other}} es un asunto interno, aclara {{name}}.',
  ],
  comeback: [
    '{{name}} pasa de nota al pie a la portada del informe.',
    'La mesa siempre respetó a {{name}}, con efecto desde hoy.',
  ],
  lostRace: [
    '{{other}} traía réplica. {{name}} fue más breve.',
    'Dos pidieron la palabra. A {{other}} le dieron el suelo.',
    'El recurso de {{other}} llegó fuera de plazo.',
    '{{name}} gana por una cuestión de orden: el de llegada.',
  ],
  revenge: [
    '{{name}} retoma un punto pendiente: {{other}}.',
    '{{name}} aplica a {{other}} el principio de reciprocidad.',
    '{{name}} sí leyó el acta anterior. Me emociona.',
  ],
  pileOn: [
    'De nuevo {{name}}. Al fin, un consenso multilateral.',
    '{{name}} ya es punto fijo del orden del día.',
  ],
  streak: [
    'Otra vez {{name}}. Se ruega dejar participar a los demás.',
    '{{name}} sigue depurando la lista de asistentes.',
    'Ya mandé hacer un sello con el nombre de {{name}}.',
  ],
  brokenPromise: [
    '{{name}} pidió transparencia y luego estiró la mano.',
    'El plan de paz de {{name}} traía un anexo.',
  ],
  falseFlag: [
    'El pasaporte de {{name}} desmiente a {{name}}.',
    'Donde dice «{{name}} declara», léase «{{name}} fabula».',
    '{{name}} no mintió: tuvo un desliz geográfico.',
    '{{name}} cambió de país sin levantarse de la silla.',
  ],
  kill: [
    '{{name}} y {{other}} mantuvieron un diálogo franco y directo.',
    '{{other}} excusa su asistencia al resto de la sesión.',
    '{{name}} propone retirar a {{other}}. Se retira entre dos.',
    'Conste en acta que {{other}} se abstiene.',
    'Aviso a cocina: un cubierto menos.',
    'La inmunidad de {{other}} resultó ser una metáfora.',
  ],
  posthumous: [
    '{{name}} gana y declina hacer declaraciones.',
    'Triunfo de {{name}}. Se le notificará por escrito.',
    '{{name}} firma su mejor gestión desde la alfombra.',
  ],
  bloodless: [
    'Se resolvió por la vía diplomática. No tengo formulario.',
    'Siguen todos en pie. No van a alcanzar los canapés.',
  ],
  hopeless: [
    'Ya nadie puede ganar. La cumbre se declara un éxito.',
    'No se logró nada. Se creará una comisión.',
    'Nadie queda conforme. A eso lo llamamos tratado.',
  ],
  time: [
    'Se acabó el tiempo. Las partes acuerdan haberse reunido.',
    'Hay que desalojar: la sala está reservada para yoga.',
  ],
  soleWinner: [
    'El comunicado conjunto lo redacta {{name}}, a solas.',
    '{{name}} califica el resultado de equilibrado.',
    'Se impone {{name}}, que puede quedarse el bolígrafo.',
  ],
  jointWinners: [
    'Ganan varios. Todos dirán que era el plan.',
    'Victoria compartida. Sonrían para la foto oficial.',
    'Se declara la paz perpetua hasta el siguiente punto.',
  ],
  consent: [
    'Transparencia total. Me habían dicho que existía.',
    'Las cartas, sobre la mesa. Era solo una expresión.',
  ],
  counter: [
    '{{name}} ejerce su derecho de réplica.',
    '{{name}} tiene una preguntita para {{other}}.',
    'Lo de {{name}} y {{other}} ya es una cumbre bilateral.',
    '{{name}} secunda la moción, pero en sentido contrario.',
  ],
  heldTooLong: [
    '{{name}} agotó su turno de amenaza.',
    'El ultimátum de {{name}} venció. Puede volver a tramitarlo.',
  ],
  dropped: [
    '{{name}} solo estaba admirando el acabado.',
    '{{name}} retira lo dicho. Y lo empuñado.',
  ],
  grab: [
    '{{name}} pide la palabra, con cierto énfasis.',
    '{{name}} se aparta del discurso previsto.',
    'Eso no es el micrófono, {{name}}.',
    '{{name}} manifiesta su honda preocupación.',
    'Conste en acta que sigo escribiendo bajo la mesa.',
    '{{name}} presenta material de apoyo.',
  ],
  withdrew: [
    'La franqueza de {{name}} era por tiempo limitado.',
    '{{name}} consultó con su capital, y mejor no.',
  ],
  offered: [
    '{{name}} no tiene nada que ocultar, si empiezan los demás.',
    '{{name}} tiene un gesto de buena fe. Se avisa a seguridad.',
    '{{name}} propone sinceridad. Risas en la sala.',
  ],
  opening: [
    'Asistentes: cuatro. Lo anoto a lápiz.',
    'Punto uno: la paz. Punto dos: limpiar la alfombra.',
    'Se abre la sesión en un clima cordial. Aprovechen.',
    'Se recuerda que el centro de mesa es decorativo.',
  ],
};
