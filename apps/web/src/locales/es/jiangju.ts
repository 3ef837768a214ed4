export default {
  name: 'Jiāngjú',
  pitch:
    'Todos apuntan, y alguien es un traidor. Antes, acuerden el ritmo y lo que necesite la mesa.',
  length: '3–25 min',
  goal: 'Averigua quién está de tu lado antes de que se llene la tensión y disparen todas las armas en alto.',
  rules: [
    {
      title: 'Dos caras',
      text: 'Todos ven tu Identidad: Ley o Mafia. Tu Rol secreto marca tu verdadero bando. El Topo y el Tránsfuga son del otro lado, el Infiltrado es siempre de la Ley, y el Pariente, siempre de la Mafia. Los demás son lo que parecen. Siempre hay un Topo.',
    },
    {
      title: 'Desenfundar',
      text: 'Apunta en secreto a quien quieras, incluso a ti. Luego se ven todas las miras. Un arma sin blanco apunta al siguiente asiento en sentido horario.',
    },
    {
      title: 'Tensión',
      text: 'Habla cuanto quieras. Cambiar de blanco, bajar el arma para siempre, amartillarla o usar un Poder suma 1 de tensión, y con 3 se llena. Con tensión común, quien movió último espera 4 segundos o a que mueva alguien más. Con tensión propia, paras cuando se llena la tuya.',
    },
    {
      title: 'Amartillar',
      text: 'Puedes amartillar un arma una vez. Los demás que tengan un arma en alto pueden cambiar de blanco gratis, aun con la tensión llena.',
    },
    {
      title: 'Sirenas',
      text: 'Si nadie se mueve, si la calma dura demasiado o si las pide el narrador, las sirenas suben 1 toda la tensión.',
    },
    {
      title: '¡Bang!',
      text: 'Cuando a nadie con un arma en alto le queda margen de tensión, todas disparan a la vez. Con tensión común, si solo queda un arma en alto, antes puede bajarse gratis. Dicen que no todas las películas tienen que acabar así.',
    },
    {
      title: 'Rápido: una ronda',
      text: 'El Topo gana si sobrevive, o si mueren todos. Si no, ganan todos los demás, vivos o muertos.',
    },
    {
      title: 'Completo: tres rondas',
      text: 'Cada superviviente suma 1 más su valor: 2 el Topo y el Jefe, 0 el Novato, 1 los demás. Matar a un rival suma su valor a tu bando; matar a uno de los tuyos lo resta. La puntuación más alta se lleva la carta de la ronda, y un bando sin rivales debe superar el número de jugadores.',
    },
    {
      title: 'Palomas',
      text: 'Las cartas llevan una, dos y tres palomas. Los bandos cambian cada ronda, así que conservas cada carta que ganó tu verdadero bando. Gana quien tenga más cartas, y las palomas desempatan.',
    },
    {
      title: 'Historia',
      text: 'Como Completo, con una escena por ronda y un breve recuerdo de cada jugador. Usa el tuyo para convencer a la mesa. Los traidores pueden mentir. Antes, acuerden qué temas evitar, y sean respetuosos. Cualquiera puede pasar.',
    },
    {
      title: 'Con Poderes',
      text: 'Dos armas: cada una se mueve por separado. Los demás sirven una vez por ronda. Mirada: alguien no puede apuntar hasta tu próxima jugada. Dosier: solo tú ves el Rol de alguien. Chaleco: bajas el arma, y hacen falta dos tiros para matarte.',
    },
    {
      title: 'Con Trueno',
      text: 'Justo antes del bang se va la luz. Cualquiera puede volver a apuntar en secreto, incluso con el arma bajada. Luego se cuenta hasta tres.',
    },
  ],
  lesson: [
    'Parecen un equipo, pero el Rol secreto de alguien es el Topo.',
    'Todos apuntan en secreto, y luego se ven todas las armas.',
    'Hablen. Girar, amartillar o bajar un arma sube la tensión.',
    'Con tres, disparan todas las armas en alto. Que la tuya apunte al otro bando.',
  ],
  fullLesson: [
    'Todos ven tu Identidad. Tu Rol secreto puede ponerte en el otro bando.',
    'Apunta en secreto, y habla. Cada jugada sube la tensión; al llenarse, se dispara.',
    'Un bando puntúa por seguir en pie y por matar rivales. El mejor se lleva una carta.',
    'Tres rondas, con bandos nuevos. Guarda las cartas que ganes: vence la mejor mano.',
  ],
  storyLesson: [
    'Tu Rol secreto marca tu bando. Cuenta un recuerdo para convencer. Un traidor puede mentir.',
    'Apunta en secreto, y habla. Cada jugada sube la tensión; al llenarse, se dispara.',
    'Un bando puntúa por seguir en pie y por matar rivales. El mejor se lleva una carta.',
    'Tres rondas, con bandos nuevos. Guarda las cartas que ganes: vence la mejor mano.',
  ],
  hints: {
    aim: 'Toca para apuntar. Al desenfundar es gratis; luego, cada cambio suma tensión.',
    cock: 'Amartillar suma tensión, y deja a los demás apuntar gratis.',
    power: 'Tu Poder sirve una vez por ronda, y también suma tensión.',
    lower: 'Un arma bajada ya no sube, y no dispara a nadie.',
  },
  credit:
    'Basado en Jiāngjú, de Talen Lee. Los Roles, sus valores y su puntuación, los Poderes, las sirenas y las historias son nuestros.',
  settings: {
    mode: {
      label: 'Modo',
      values: { auto: 'Auto', fast: 'Rápido', full: 'Completo', story: 'Historia' },
      explained: {
        auto: 'Rápido para 3–4, Completo para 5–8.',
        fast: 'Una ronda para 3–4: encuentra al Topo.',
        full: 'Dos bandos y tres rondas, para 5–8.',
        story: 'Completo, con escenas y recuerdos que contar.',
      },
    },
    tension: {
      label: 'Tensión',
      values: { auto: 'Auto', shared: 'Común', individual: 'Propia' },
      explained: {
        auto: 'Común en Rápido; si no, propia.',
        shared: 'Tres jugadas para toda la mesa.',
        individual: 'Tres jugadas por cabeza.',
      },
    },
    powers: {
      label: 'Poderes',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Solo armas y temple. Ideal en Rápido.',
        true: 'Una habilidad por cabeza. Mejor no en Rápido.',
      },
    },
    thunderclap: {
      label: 'Trueno',
      values: { false: 'No', true: 'Sí' },
      explained: {
        false: 'Las armas disparan adonde las viste apuntar.',
        true: 'Un apagón, y una última mira secreta.',
      },
    },
  },
  refusals: {
    notYourTurn: 'Este momento es de otra persona.',
    alreadyStayed: 'Eso ya lo decidiste.',
    notInPlay: 'Nadie te espera: bajaste el arma, o tu tensión está llena.',
    trackFull: 'Tu tensión está llena: no te quedan jugadas.',
    movedLast: 'Acabas de mover. Espera un poco, o a que mueva alguien más.',
    awaitingAnswers: 'Amartillaron un arma. Primero van los cambios gratis.',
    noAnswerDue: 'Ahora no tienes cambio gratis.',
    noSuchGun: 'Solo tienes un arma.',
    gunLowered: 'Esa arma ya no sube.',
    alreadyCocked: 'Esa arma ya está amartillada.',
    targetAbsent: 'Ahí no se sienta nadie.',
    sameTarget: 'Esa arma ya apunta ahí.',
    staredDown: 'Te clavan la Mirada, y no puedes apuntar.',
    noPower: 'No tienes ningún Poder.',
    powerAlwaysOn: 'Tu Poder está siempre activo.',
    powerUsed: 'Ya usaste tu Poder esta ronda.',
    nameAnother: 'Elige a otra persona para eso.',
    namesNobody: 'El Chaleco es solo para ti.',
  },
};
