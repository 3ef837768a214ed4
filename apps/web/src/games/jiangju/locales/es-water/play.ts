export default {
  goal: 'Averigua quién está de tu lado antes de que se llene la tensión y llegue el chaparrón.',
  rules: {
    1: {
      title: 'Apuntar',
      text: 'Apunta en secreto a quien quieras, incluso a ti. Luego se ven todas las miras. Una pistola de agua sin blanco apunta al siguiente asiento en sentido horario.',
    },
    2: {
      text: 'Habla cuanto quieras. Cambiar de blanco, bajar la pistola de agua para siempre, bombearla o usar un Poder suma 1 de tensión, y con 3 se llena. Con tensión común, quien movió último espera 4 segundos o a que mueva alguien más. Con tensión propia, paras cuando se llena la tuya.',
    },
    3: {
      title: 'Bombear',
      text: 'Puedes bombear una pistola de agua una vez. Los demás que tengan la suya en alto pueden cambiar de blanco gratis, aun con la tensión llena.',
    },
    5: {
      title: '¡Chof!',
      text: 'Cuando a nadie que siga apuntando le queda margen de tensión, todos sueltan el agua a la vez. Con tensión común, si solo queda una pistola de agua en alto, antes puede bajarse gratis. Dicen que no todas las películas tienen que acabar en la lavandería.',
    },
    6: {
      text: 'El Topo gana si no se moja, o si se mojan todos. Si no, ganan todos los demás, secos o mojados.',
    },
    7: {
      text: 'Quien no se moja suma 1 más su valor: 2 el Topo y el Jefe, 0 el Novato, 1 los demás. Empapar a un rival suma su valor a tu bando; empapar a uno de los tuyos lo resta. La puntuación más alta se lleva la carta de la ronda, y un bando sin rivales debe superar el número de jugadores.',
    },
    10: {
      text: 'Dos chorros: cada uno se mueve por separado. Los demás sirven una vez por ronda. Mirada: alguien no puede apuntar hasta tu próxima jugada. Dosier: solo tú ves el Rol de alguien. Poncho: bajas la pistola de agua, y hacen falta dos chorros para empaparte.',
    },
    11: {
      text: 'Justo antes del chof se va la luz. Cualquiera puede volver a apuntar en secreto, aunque haya bajado su pistola de agua. Luego se cuenta hasta tres.',
    },
  },
  lesson: {
    1: 'Todos apuntan en secreto, y luego salen las pistolas de agua.',
    2: 'Hablen. Girar, bombear o bajar una pistola de agua sube la tensión.',
    3: 'Con tres, todos los que apuntan sueltan el agua. Que la tuya vaya al otro bando.',
  },
  fullLesson: {
    1: 'Apunta en secreto, y habla. Cada jugada sube la tensión; al llenarse, ¡agua va!',
    2: 'Un bando puntúa por seguir seco y por mojar rivales. El mejor se lleva una carta.',
  },
  storyLesson: {
    1: 'Apunta en secreto, y habla. Cada jugada sube la tensión; al llenarse, ¡agua va!',
    2: 'Un bando puntúa por seguir seco y por mojar rivales. El mejor se lleva una carta.',
  },
  darkLesson: {
    1: 'Todos apuntan en secreto, y luego salen las pistolas de agua.',
    2: 'Hablen. Girar, bombear o bajar una pistola de agua sube la tensión.',
    3: 'Al llenarse se va la luz. Apunta una vez más, sin que te vean, y ¡agua va!',
  },
  ghostLesson: {
    2: 'Se puntúa por seguir seco y por mojar rivales. Un fantasma puede quitar un punto.',
  },
  hints: {
    aim: 'Toca para apuntar. Al principio es gratis; luego, cada cambio suma tensión.',
    cock: 'Bombear suma tensión, y deja a los demás apuntar gratis.',
    lower: 'Si bajas la pistola de agua ya no sube, y solo riega tus zapatos.',
  },
  refusals: {
    notInPlay: 'Nadie te espera: ya no apuntas, o tu tensión está llena.',
    awaitingAnswers: 'Alguien bombeó. Primero van los cambios gratis.',
    noSuchGun: 'Solo tienes una pistola de agua.',
    gunLowered: 'Esa pistola de agua ya no sube.',
    alreadyCocked: 'Si la bombeas otra vez, revienta.',
    sameTarget: 'Ya apunta ahí.',
    namesNobody: 'En el Poncho solo cabes tú.',
  },
  bang: '¡Chof!',
  powers: { twoGuns: 'Dos chorros', vest: 'Poncho' },
  powerRules: {
    twoGuns: 'Dos chorros: cada uno va por su cuenta.',
    vest: 'Poncho: deja de apuntar y aguanta un chorro.',
  },
  stamp: { shot: 'Se mojó', saved: 'Poncho', cocked: 'Bombeó' },
  seat: { lowered: 'Ya no apunta', vest: 'Con Poncho' },
  ledger: {
    survived: 'En seco: 1, más valor {{worth}}',
    shotByRivals: 'Rival mojado: valor {{worth}}',
    shotByOwnTeam: 'Chorro amigo',
  },
  secret: {
    moleGoal: 'No te mojes, o que se mojen todos.',
    loyalGoal: 'Que se moje el Topo, y que alguien no.',
  },
  note: {
    shotBy: 'Remojón, cortesía de {{names}}',
    shotByMany: 'Te bañaron entre {{count}}',
    shotSelf: 'Te diste una ducha',
    survived: 'No te mojaste',
    fullGoal: 'Protege a tu verdadero bando y moja al otro.',
  },
  actions: {
    gun: 'Chorro {{number}}',
    otherGun: 'Pasar al otro chorro',
    vestSure: '¿Poncho?',
    cock: 'Bombear',
  },
  prompt: {
    drawTwo: 'Chorro {{number}}: toca para apuntar en secreto. Apunta los dos, y fija.',
    lowered: 'Te estás regando los zapatos. Sigue hablando.',
    answer: '¡{{name}} bombea! Toca para apuntar gratis, o mantén.',
    lastGun: 'Solo tú sigues apuntando. Bájala gratis, o mantén.',
    lastGunEnds: 'Solo tú sigues apuntando. Si la bajas, se acaba y ninguna carta cuenta.',
  },
  happened: {
    aimedAtSelf: '{{name}} se apunta: quiere una ducha.',
    lowered: '{{name}} baja una pistola de agua.',
    cocked: '{{name}} bombea.',
    vest: '{{name}} deja de apuntar y se pone un Poncho.',
  },
  headline: {
    draw: '¡Al agua! Todos apuntan en secreto.',
    drawn: '¡Pistolas de agua en alto!',
    late: '¡En alto! Quien no eligió apunta al siguiente.',
    standoff: 'Hablen. Cada jugada sube la tensión, y al llenarse, ¡agua va!',
    answers: '¡{{name}} bombea! Los demás apuntan gratis.',
    lastGun: 'Solo {{name}} sigue apuntando, y puede dejarlo gratis.',
    dark: '¡Trueno! Se fue la luz, y cualquier mira puede moverse.',
    cardsAtRisk: 'Si todos dejan de apuntar, se acaba y ninguna carta cuenta.',
    killed_one: '¡Chof! Se moja {{names}}.',
    killed_other: '¡Chof! Se mojan {{names}}.',
    killedMany: '¡Chof! Se mojan {{count}}.',
    killedAll: '¡Chof! No queda un calcetín seco.',
    killedNone: '¡Chof! Y todos siguen secos.',
    saved: 'El Poncho salva a {{names}}.',
    survived: '{{name}} ({{role}}) no se moja: {{points}} para la {{team}}.',
    shotByRivals: 'A {{name}} ({{role}}) le da un rival: {{points}} para la {{team}}.',
    shotByOwnTeam: '{{name}} ({{role}}) recibe un chorro amigo: {{points}} para la {{team}}.',
  },
  ending: {
    moleSurvived: '{{name}} era el Topo, y sale sin una gota encima.',
    everyoneDied: '{{name}} era el Topo, y se llevó a todos al agua.',
    moleKilled: '{{name}} era el Topo, y se mojó. Ganan los demás.',
    flowers: 'El agua, para las flores. Hay para todos: nadie gana y nadie pierde.',
  },
  cue: { bang: 'Deja de llover. ¿Quiénes eran en realidad?' },
  events: { shot: '{{name}} le lanza un chorro a {{target}}.' },
  lines: {
    lowerGunTo: 'El peinado no, {{name}}.',
    gunsDown: 'Hoy no tiene por qué mojarse nadie.',
  },
};
