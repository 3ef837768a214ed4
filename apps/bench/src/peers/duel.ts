// The duel that the three peers play: Standoff's rules and phases, as cheaply as they can be had.

export type Move = 'charge' | 'guard' | 'blast';
export type Phase = 'lobby' | 'choose' | 'reveal' | 'over';
export type Pace = 'quick' | 'relaxed';

export interface Duellist {
  energy: number;
  hits: number;
  locked: boolean;
  /** Their last move to be revealed. */
  played: string;
}

/** What both players may know. It is changed in place, as boardgame.io and Colyseus expect. */
export interface Board {
  phase: Phase;
  round: number;
  scored: boolean;
  readonly duellists: Iterable<Duellist>;
}

export type Locks = (Move | null)[];

const TARGET = 3;
const MAX_ENERGY = 5;
const OVERCHARGE_COST = 3;
const energyChange = { charge: 1, guard: 0, blast: -1, overcharge: -OVERCHARGE_COST };
const phaseMs = {
  quick: { choose: 9_000, reveal: 1_200, hit: 1_920 },
  relaxed: { choose: 30_000, reveal: 3_000, hit: 4_800 },
};

export function newDuellist(): Duellist {
  return { energy: 0, hits: 0, locked: false, played: '' };
}

export function newBoard(): Board & { duellists: Duellist[] } {
  return { phase: 'lobby', round: 0, scored: false, duellists: [newDuellist(), newDuellist()] };
}

/** How long the open phase lasts, or null if it has no deadline. */
export function durationOf({ phase, scored }: Board, pace: Pace): number | null {
  if (phase === 'choose') return phaseMs[pace].choose;
  return phase === 'reveal' ? phaseMs[pace][scored ? 'hit' : 'reveal'] : null;
}

export function start(board: Board): void {
  for (const duellist of board.duellists) Object.assign(duellist, newDuellist());
  board.round = 1;
  board.phase = 'choose';
}

/** False if the move is refused. */
export function lock(board: Board, locks: Locks, seat: number, move: Move): boolean {
  const duellist = [...board.duellists][seat];
  if (board.phase !== 'choose' || !duellist || duellist.locked) return false;
  if (move === 'blast' && duellist.energy < 1) return false;
  locks[seat] = move;
  duellist.locked = true;
  if (locks.every(Boolean)) reveal(board, locks);
  return true;
}

export function expire(board: Board, locks: Locks): void {
  if (board.phase === 'choose') {
    reveal(board, locks);
  } else if ([...board.duellists].some(({ hits }) => hits >= TARGET)) {
    board.phase = 'over';
  } else {
    board.round++;
    board.phase = 'choose';
  }
}

function reveal(board: Board, locks: Locks): void {
  const duellists = [...board.duellists];
  const played = duellists.map(({ energy }, seat) => {
    const move = locks[seat] ?? 'guard';
    return move === 'blast' && energy >= OVERCHARGE_COST ? 'overcharge' : move;
  });
  board.scored = false;
  for (const [seat, duellist] of duellists.entries()) {
    const move = played[seat] ?? 'guard';
    const rival = played[1 - seat];
    const beats = move === 'overcharge' ? ['charge', 'guard'] : move === 'blast' ? ['charge'] : [];
    if (beats.some((beaten) => beaten === rival)) {
      duellist.hits++;
      board.scored = true;
    }
    duellist.energy = Math.min(MAX_ENERGY, duellist.energy + energyChange[move]);
    duellist.played = move;
    duellist.locked = false;
  }
  locks.fill(null);
  board.phase = 'reveal';
}
