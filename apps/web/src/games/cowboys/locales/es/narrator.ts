export default {
  wipeout: [
    '¡No queda nadie! ¡Y nos faltan veinte minutos de programa!',
    '¡El elenco entero! ¡El guionista ya recoge sus cosas!',
    'Y la victoria es para… ¡el mobiliario!',
  ],
  comeback: [
    '¡Lo intentaron, radioyentes! ¡Y {{name}} SIGUE aquí!',
    '¡De diana a leyenda! ¡{{name}} tendrá su propia radionovela!',
  ],
  mirror: [
    '¡{{name}} encuentra por fin un rival de su talla: {{name}}!',
    '¡Devuelto al remitente! ¡{{other}} ni abrió el paquete!',
    '¡{{name}} se toma un momento de reflexión!',
  ],
  ownGoal: [
    '¡{{name}} derriba a {{name}}! ¡Esto no venía en el libreto!',
    '¡{{name}} hace todos los papeles! ¡Qué ahorro en actores!',
  ],
  deadman: [
    '¡{{other}} odia viajar sin compañía! ¡Haz la maleta, {{name}}!',
    '¡Dos por uno! ¡Una oferta cortesía de {{other}}!',
  ],
  revenge: [
    '¡{{name}} no olvida! ¡Ay, {{other}}, {{name}} NO OLVIDA!',
    '¡La venganza se sirve fría, {{other}}, y el espacio está helado!',
    '¡Como recordará nuestra audiencia, empezó {{other}}!',
  ],
  mutual: [
    '¡{{name}} a {{other}}! ¡{{other}} a {{name}}! ¡Al fin algo correspondido!',
    '¡{{name}} y {{other}} se van a la vez! ¡Lo que pedía el público!',
  ],
  pileOn: [
    '¡Santos cometas! ¡{{name}} es lo más pedido de la semana!',
    '¡Con uno bastaba! ¡Pero a {{name}} le tocó la edición de lujo!',
    '¡Trabajo en equipo, niños! ¡Miren cómo quedó {{name}}!',
  ],
  roulette: [
    '¡Roja! ¡ROJA! ¡A {{name}} nunca le favoreció ese color!',
    '¡{{name}} cruzó la galaxia para caer ante un cartoncito!',
  ],
  streak: [
    '¡{{name}} ataca OTRA VEZ! ¡Se nos acaban los actores!',
    '¡Otra de {{name}}! ¿Nadie hará nada? ¡Parece que no!',
  ],
  lastStanding: [
    '¡{{name}} cabalga hacia el ocaso! ¡Hacia los dos ocasos!',
    '¡Solo queda {{name}}! ¡Y la cuenta de toda la cantina!',
  ],
  quickdraw: [
    '¡{{name}} se salta al último capítulo! ¡Y ahí estaba {{other}}!',
    '¡Yo no había dicho «ya»! ¡{{name}}, NO había dicho «ya»!',
  ],
  fall: [
    '¿Será este el fin de {{other}}?… ¡Pues sí! ¡Lo es!',
    '¡{{other}} sale de la serie! ¡Las quejas, a {{name}}!',
    '¡Cae {{other}}! ¡Despacito! ¡Es que hay poca gravedad!',
    '¡La caída de {{other}} llega a ustedes gracias a Jabón Cometa!',
  ],
  spared: [
    '¡Todos al suelo! ¡El patrocinador dice que no! ¡Todos arriba!',
    '¡Fin!… ¡De la primera parte! ¡Quedan doce episodios!',
  ],
  wounded: [
    '¡Le dan a {{name}}! ¡Por suerte era su doble!',
    '¡{{name}} tiene contrato para otro episodio!',
    '¡Justo en el traje! ¡Era alquilado, {{name}}!',
    '¡{{name}} ve las estrellas! ¡Más de las normales!',
  ],
  spooked: [
    '¡En el espacio, todos oyen chillar a {{name}}!',
    '¡{{name}} no cree en fantasmas! ¡Su carta sí!',
    '¡Salieron de la serie y siguen en el plató! ¡Detrás de ti, {{name}}!',
  ],
  brokenPromise: [
    '¡«Tregua», dijo {{name}}! ¡Mira ese brazo, {{other}}!',
    '¡Traición! ¡Maestro, el acorde de {{name}}, por favor!',
    '¡La tregua de {{name}} caducó antes que la leche!',
  ],
  falseBoast: [
    '¡Esa NO es la carta que anunciaba {{name}}!',
    '¡{{name}} mintió! ¡Y en horario infantil!',
  ],
  deflected: [
    '¡Ping! ¡{{other}} renueva por un capítulo más!',
    '¡{{other}}, sin un rasguño! ¡{{name}} exige el libro de quejas!',
  ],
  cloaked: [
    '¡{{name}} acierta de lleno donde no está {{other}}!',
    '¡{{other}} se esfumó! ¡En la radio, este efecto es gratis!',
  ],
  silence: [
    'Y entonces… ¡NADA! ¡No golpee su aparato!',
    '¡Silencio total! ¡El de los efectos llora en un rincón!',
  ],
  crowded: [
    '¡Cuántas miradas sobre {{name}}! ¡Y no solo miradas!',
    '¡{{name}} tiene club de fans! ¡Y vienen señalando!',
  ],
  faceOff: [
    '¡{{name}} y {{other}}! ¡Con lo grande que es el universo!',
    '¡{{name}} elige a {{other}}! ¡{{other}}, a {{name}}! ¿Es amor? ¡No!',
    '¡En esta galaxia no caben {{name}} y {{other}}! ¡Ya la medimos!',
  ],
  dud: [
    '¡{{name}} juega una carta! ¡Y no hace… nada! ¡Sensacional!',
    '¡La ciencia no se explica qué esperaba {{name}}!',
    '¡Las pilas se venden por separado, {{name}}!',
  ],
  gamble: ['¡{{name}} organiza una rifa! ¡Nadie quiere el premio!'],
  flare: [
    '¡{{name}} trajo de refuerzo AL SOL! ¿Eso se vale?',
    'Y ahora el tiempo, con {{name}}: ¡soleadísimo!',
  ],
  probe: [
    '¡{{other}} tiene una idea! ¡Es de {{name}}!',
    '¡{{name}} entra en la mente de {{other}} y cambia los muebles!',
  ],
  hack: [
    '¡{{name}} entró! ¡La clave de {{other}} era «1234»!',
    '¿Ya probaste a apagar y encender, {{other}}?',
  ],
  disarmed: [
    '¡{{other}} amenaza ahora con un bonito adorno!',
    '¡{{other}} tendrá que hacer «piu, piu» con la boca!',
    '¡Revisa tus bolsillos, {{other}}! ¡{{name}} ya lo hizo!',
    '¡{{name}} deja a {{other}} con las puras ganas!',
  ],
  plasma: [
    '¡Plasma! ¡{{name}} acaba de perder la garantía!',
    '¡{{name}} brilla! ¡Niños, no lo intenten en su planeta!',
  ],
  trap: [
    '¡{{name}} sonríe! ¿Por qué SONRÍE {{name}}?',
    '¡«Adelante», dice {{name}}! ¡Yo que ustedes, no!',
    '¡{{name}} ya viene con advertencia en la etiqueta!',
  ],
  scramble: [
    '¡Se dobló el espacio! ¡{{name}} paga los desperfectos!',
    '¡Cambio de pareja! ¡{{name}} dirige el baile!',
    '¿Se perdieron? ¡Yo también! ¡Pregunten a {{name}}!',
  ],
  swivel: ['¡{{name}} ha conocido a otra persona!'],
  cloak: [
    '¡{{name}} es invisible! ¡Créanme, que esto es radio!',
    '¡{{name}}, con enorme valentía, no está!',
  ],
  shield: [
    '¡{{name}} recurre a la ciencia! ¡Parece una tapa de olla!',
    '¡{{name}} elige la prudencia! ¡Se desploma la audiencia!',
    '¡{{name}} tiene seguro! ¡Cubre un solo siniestro!',
  ],
  opening: [
    '¡Desde la órbita! ¡Pasión! ¡Peligro! ¡Sombreros!',
    '¡En el espacio nadie oye tu «ajúa»!',
  ],
  nextRound: [
    '¡Volvemos! Jabón Cometa: ¡es casi todo hielo!',
    '¿Aprendieron algo nuestros héroes? ¡NADA!',
    '¡Nuevo capítulo! ¡Las mismas malas ideas!',
  ],
};
