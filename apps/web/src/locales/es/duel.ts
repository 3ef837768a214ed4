export default {
  name: 'Duelo',
  pitch: 'Carga, escudo o disparo. Lee a tu rival antes de que te lea a ti.',
  length: '3 min',
  goal: 'Logra tus impactos primero, disparando a tu rival mientras carga.',
  rules: [
    {
      title: 'Elige en secreto',
      text: 'En cada ronda ambos fijan una jugada, y se muestran a la vez. Si se te acaba el tiempo, usas el escudo.',
    },
    {
      title: 'Carga',
      text: 'Suma una energía, hasta cinco. Mientras cargas no tienes defensa, aunque conservas la energía si te dan.',
    },
    { title: 'Escudo', text: 'No cuesta nada, y detiene un disparo normal.' },
    {
      title: 'Disparo',
      text: 'Gasta una energía para darle a un rival que carga. Si disparan ambos, los tiros se anulan y ambos pagan.',
    },
    {
      title: 'Sobrecarga',
      text: 'Con tres o más de energía, el disparo gasta tres y atraviesa el escudo. El anfitrión puede convertirla en una jugada aparte.',
    },
    {
      title: 'Conviene saber',
      text: 'Un rival sin energía no puede herirte: carga. Tres de energía asustan aunque no las gastes. Veinte rondas de puro escudo son un empate.',
    },
  ],
  lesson: [
    'Ambos eligen una jugada en secreto. Carga para sumar energía.',
    'El disparo gasta una, y le da al rival que carga. Los impactos ganan el duelo.',
    'El escudo detiene un disparo, y no cuesta nada.',
    'Con tres de energía, el disparo se sobrecarga y atraviesa el escudo.',
  ],
  hints: { lock: 'Un rival sin energía no puede herirte. Cuando la tiene, cargar es jugársela.' },
  levels: {
    perfect: { name: 'Perfecto', text: 'Tiene el juego resuelto. A la larga nadie le gana.' },
    rhythm: { name: 'Ritmo', text: 'Carga, dispara, carga, dispara. Para entrenar.' },
  },
  credit:
    'Basado en Standoff, el juego de cargar, cubrirse y disparar. El reloj, el empate y la sobrecarga opcional son decisiones nuestras.',
  settings: {
    target: {
      label: 'Impactos',
      explained: {
        1: 'Muerte súbita: gana el primer impacto.',
        3: 'Gana quien logre tres impactos.',
        5: 'A cinco, con tiempo para conocerse.',
      },
    },
    overcharge: {
      label: 'Sobrecarga',
      values: { automatic: 'Automática', optional: 'Opcional' },
      explained: {
        automatic: 'Con 3 de energía, el disparo gasta 3 y perfora.',
        optional: 'El disparo no cambia. Sobrecargar es otra jugada.',
      },
    },
  },
  refusals: {
    alreadyLocked: 'Tu jugada está fijada. No hay vuelta atrás.',
    needsEnergy: 'Disparar requiere energía. Carga primero.',
    needsThreeEnergy: 'La sobrecarga requiere tres de energía.',
    automatic: 'En esta mesa el disparo se sobrecarga solo.',
  },

  round: 'Ronda {{round}}',
  energy: '{{count}} de energía',
  hits_one: '{{count}} impacto',
  hits_other: '{{count}} impactos',
  moves: { charge: 'Carga', guard: 'Escudo', blast: 'Disparo', overcharge: 'Sobrecarga' },
  effects: {
    charge: '+1, pero sin defensa',
    chargeFull: 'Ya estás a tope',
    guard: 'Frena un tiro normal',
    blast: '−1, da a quien carga',
    overcharge: '−3, perfora el escudo',
  },
  choosing: 'Eligiendo…',
  lockedIn: 'Ya eligió',
  yourMove: 'Tu jugada',
  locked: '{{name}} ya eligió su jugada.',
  prompt: {
    choose: 'Elige tu jugada. Un toque la fija.',
    rivalLocked: '{{name}} ya eligió. Te toca.',
    waiting: 'Hecho. Esperando a {{name}}…',
  },
  headline: {
    choose: '¿Carga, escudo o disparo?',
    waitingFor: 'Esperando a {{name}}…',
    bothCharge: 'Doble carga.',
    bothGuard: 'Doble escudo. No pasa nada.',
    drawNears_one: 'Doble escudo. Uno más, y es empate.',
    drawNears_other: 'Doble escudo. {{count}} más, y es empate.',
    cancel: 'Disparan a la vez, y los tiros se anulan.',
    freeCharge: '{{actor}} carga mientras {{rival}} se cubre.',
    blocked: '{{actor}} dispara, pero {{rival}} se cubre.',
    caught: '{{actor}} le da a {{rival}} en plena carga.',
    pierced: 'La sobrecarga de {{actor}} perfora el escudo de {{rival}}.',
    late: 'Se acabó el tiempo para {{names}}.',
  },
  cue: { choose: 'La mano en el revólver. Elijan.', reveal: 'Y el humo se disipa.' },
  coach: {
    title: 'Ver el análisis',
    chances: 'Tu probabilidad de ganar',
    chart: 'Tu probabilidad de ganar al inicio y tras cada ronda: {{chances}}.',
    method: 'Ronda a ronda, con juego perfecto de ambos desde ahí.',
    costliest: 'Tu decisión más cara',
    mistake_one:
      'Ronda {{round}}, marcada arriba: {{move}}, con {{mine}} de energía contra {{theirs}}. {{better}} era mejor por {{count}} punto de cien.',
    mistake_other:
      'Ronda {{round}}, marcada arriba: {{move}}, con {{mine}} de energía contra {{theirs}}. {{better}} era mejor por {{count}} puntos de cien.',
    lateMistake:
      'Ronda {{round}}, marcada arriba: se te acabó el tiempo y te cubriste. {{better}} era mejor.',
    flawless: 'Ninguna. Un jugador perfecto podría haber hecho todas tus jugadas.',
    habit: 'Tu manía más evidente',
    pattern: '{{cue}}, elegiste {{move}} {{times}} de {{outOf}} veces.',
    withEnergy: 'Con {{energy}} de energía',
    rivalArmed: 'Cuando tu rival tenía energía',
    rivalEmpty: 'Cuando tu rival no tenía energía',
    afterMyMove: 'Después de tu {{move}}',
    afterRivalMove: 'Cuando tu rival venía de usar {{move}}',
    unreadable: 'Nada que no explique el azar. Un duelo más largo diría más.',
  },
  verdict: {
    won: '{{name}} logró {{hits}} contra {{rivalHits}}, en {{rounds}} rondas.',
    draw: 'Veinte rondas sin cargas ni disparos son un empate.',
  },
  lines: {
    willBlast: 'Voy a disparar.',
    willGuard: 'Esta vez me cubro.',
    willCharge: 'Solo voy a cargar.',
    dareYou: 'Anda, atrévete.',
    readYou: 'Te leo como un libro.',
    niceShot: 'Buen tiro.',
  },
};
