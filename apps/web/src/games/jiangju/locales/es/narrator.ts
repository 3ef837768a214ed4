export default {
  flowers: [
    'Esa noche no pasó nada. Todavía no lo supero.',
    'Eligieron las flores. Las palomas se fueron sin cobrar.',
  ],
  allFall: [
    'Cayeron todos. La lluvia ya no tenía a quién favorecer.',
    'Al final quedaron juntos. En el suelo, pero juntos.',
    'No habría segunda parte.',
  ],
  comeback: [
    '{{name}} llevaba tanto perdiendo que ganar le supo a traición.',
    'Las palomas volvieron con {{name}}. No dijeron de dónde.',
  ],
  brokenPromise: [
    'Todo caduca: la leche, las visas, lo que dijo {{name}}.',
    '{{name}} lo decía de corazón, {{other}}. En aquel momento.',
    '{{name}} habló con tanta dulzura. {{other}} debió sospechar.',
  ],
  revenge: [
    '{{name}} intentó olvidar a {{other}}. Sin muchas ganas.',
    'Hay quien manda postales. {{name}} le mandó esto a {{other}}.',
    '{{name}} siempre devolvía todo. Paraguas, libros, esto.',
  ],
  pileOn: [
    '{{name}} temía que nadie le recordara. Se acordaron todos.',
    'Cuánta gente tenía algo que decirle a {{name}}.',
    'Millones de habitantes, y fueron a dar con {{name}}.',
  ],
  selfShot: [
    '{{name}} no se fiaba de nadie, y empezó por casa.',
    'A {{name}} siempre se le fue la mano con la autocrítica.',
  ],
  vest: [
    'Ya se lo decía su madre a {{name}}: abrígate.',
    '{{name}} por fin sintió algo en el pecho. Era el chaleco.',
  ],
  loneSurvivor: [
    'Solo quedó {{name}}. Alguien tenía que apagar la luz.',
    '{{name}}, a solas, y con mesa reservada para todos.',
    '{{name}} había pedido un poco de espacio. No tanto.',
  ],
  mutual: [
    '{{name}} y {{other}}. Por una vez, fue correspondido.',
    '{{name}} y {{other}} nunca supieron quién colgaba primero.',
  ],
  streak: [
    '{{name}} seguía en pie, otra vez. Ya daba apuro.',
    'El destino volvió a perder la dirección de {{name}}.',
  ],
  fall: [
    '{{other}} cayó despacio. La cámara lenta ya estaba pagada.',
    '{{name}} no sabía cómo despedirse de {{other}}. Improvisó.',
    'Un minuto después llegó la cena de {{other}}.',
    'Era una buena gabardina, {{other}}. Todos lo decían.',
  ],
  moleLied: [
    '«No soy el Topo», dijo {{name}}. Le sobró una palabra.',
    '{{name}} lo negó tan bonito que yo volvería a creerle.',
  ],
  moleNamed: [
    '{{name}} tenía razón sobre {{other}}. La razón no abriga.',
    '{{name}} dijo que era {{other}}. Lo repetirá durante años.',
  ],
  moleLives: [
    '{{name}} se perdió en la lluvia, con un paraguas ajeno.',
    'Era {{name}}. Siempre es quien se acuerda de los cumpleaños.',
    '{{name}} tenía dos sueldos, y el lunes cobraría ambos.',
  ],
  moleFalls: [
    '{{name}} llevaba dos vidas, y en ninguna cotizaba.',
    'Así que era {{name}}. Harán colecta en dos oficinas.',
    '{{name}} iba a confesarlo el martes. Siempre el martes.',
  ],
  friendlyFire: [
    '{{name}} y {{other}} eran del mismo bando. Nadie los presentó.',
    'Quien bien te quiere te hará llorar. {{name}} quería mucho.',
    'La cena de empresa será dura para {{name}} y {{other}}.',
  ],
  tie: ['Empate. Tanta lluvia para nada.', 'No ganó nadie. A la crítica le va a encantar.'],
  doves: [
    'Volaron las palomas. Nadie pregunta quién limpia.',
    'Ganó un bando. Las palomas venían por el pan.',
    'La victoria sabía a lluvia. Como todo.',
  ],
  lightsOut: [
    'Se fue la luz. A nadie le tocaba pagar el recibo.',
    'A oscuras, por fin, todos dejaron de posar.',
  ],
  selfAim: [
    '{{name}} estaba pasando por una etapa.',
    '{{name}} decidió buscar la respuesta en su interior.',
  ],
  crowded: [
    'A {{name}} nunca le habían hecho tanto caso.',
    '{{name}} siempre quiso ser protagonista. Deseo concedido.',
  ],
  faceOff: [
    '{{name}} y {{other}}, a un brazo de distancia. Nunca tan cerca.',
    '{{name}} miró a {{other}}. Nadie traía preparada la frase.',
    'En otra vida, {{name}} y {{other}} habrían puesto un café.',
  ],
  studied: [
    '{{name}} estudió a {{other}} como el horario de un tren perdido.',
    'Hacía años que nadie se interesaba tanto por {{other}}.',
  ],
  lowered: [
    '{{name}} bajó el brazo. Lo tenía dormido desde el martes.',
    '{{name}} decidió creer en la gente. A esas horas, pasa.',
    'A {{name}} le quedó una mano libre, y nadie que la tomara.',
    'En algún lugar, un saxofón perdonó a {{name}}.',
  ],
  cocked: [
    'Clic. {{name}} no se había sincerado tanto en años.',
    'A {{name}} le costaba expresar lo que sentía. Hasta hoy.',
    'Un ruidito de {{name}}, y todos repasaron su vida.',
    '{{name}} lo había ensayado ante el espejo. Se notó.',
  ],
  turned: [
    '{{name}} se volvió hacia {{other}}. El corazón es una veleta.',
    'Siempre fue {{other}}, decidió {{name}} en ese instante.',
    '{{other}} soñaba con que {{name}} se fijara. Así no.',
    '{{name}} pasó página. En la siguiente estaba {{other}}.',
    'No eres tú, {{other}}. Bueno, ahora sí.',
  ],
  sirens: [
    'Sirenas. Alguien, en algún lugar, iba a ser puntual.',
    'La policía andaba cerca. Le gusta llegar a los créditos.',
    'Cantaron las sirenas. Solo se saben esa.',
    'Pasó el tiempo. Tenía un plan mejor.',
  ],
  opening: [
    'Eran las dos de la mañana. Llevaban años siéndolo.',
    'Todos traían un secreto. Nadie traía paraguas.',
    'Éramos como una familia. Esa era la señal.',
    'El neón decía ABIERTO. Era el único.',
  ],
};
