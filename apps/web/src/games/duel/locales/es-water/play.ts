const leagueLesson = {
  0: 'Elige en secreto. El escudo para un chorro, salvo si sale con tres de energía.',
  1: 'La carga suma energía. El chorro la gasta, y empapa a quien carga. Un impacto gana la manga.',
};

export default {
  noises: { bang: '¡Chof!' },
  goal: 'Logra tus impactos primero, mojando a tu rival mientras carga.',
  rules: {
    2: { text: 'No cuesta nada, y te libra de un chorro normal.' },
    3: {
      title: 'Chorro',
      text: 'Gasta una energía para empapar a un rival que carga. Si ambos lanzan agua, los chorros chocan y ambos pagan.',
    },
    4: {
      text: 'Con tres o más de energía, el chorro gasta tres y cala el escudo. El anfitrión puede convertir la sobrecarga en una jugada aparte.',
    },
    5: {
      text: 'Un rival sin energía solo gotea: carga. Tres de energía asustan aunque no las gastes. Veinte rondas de puro escudo son un empate.',
    },
  },
  lesson: {
    1: 'El chorro gasta una, y empapa al rival que carga. Los impactos ganan el duelo.',
    2: 'El escudo para un chorro, y no cuesta nada.',
    3: 'Con tres de energía, el chorro se sobrecarga y cala el escudo.',
  },
  leagueLesson,
  ghostLesson: leagueLesson,
  hints: { lock: 'Un rival sin energía solo gotea. Cuando la tiene, cargar es jugársela.' },
  credit:
    'Basado en Standoff, el juego de cargar y cubrirse. El reloj, el empate, la sobrecarga opcional y los charcos son cosa nuestra.',
  refusals: {
    needsEnergy: 'Solo sale una gota. Carga primero.',
    automatic: 'En esta mesa el chorro se sobrecarga solo.',
  },
  moves: { blast: 'Chorro' },
  effects: { guard: 'Para un chorro normal' },
  headline: {
    choose: '¿Carga, escudo o chorro?',
    cancel: 'Los chorros chocan, y riegan la calle.',
    blocked: '{{actor}} solo le lava el escudo a {{rival}}.',
    caught: '{{actor}} empapa a {{rival}}, que cargaba.',
  },
  cue: { choose: 'La mano en la pistola de agua. Elijan.', reveal: 'Y deja de llover.' },
  verdict: { draw: 'Veinte rondas sin una carga ni una gota son un empate.' },
  knockout: { noHits: 'Deja de llover, y nadie necesita toalla.' },
  lines: { willBlast: 'Te voy a mojar.', niceShot: 'Qué refrescante.' },
};
