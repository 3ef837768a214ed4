import { at, range } from '../../../engine/index.ts';

const TINY = 1e-11;

export interface MatrixSolution {
  readonly value: number;
  /** The chance of each row in a mix that earns the value against every column. */
  readonly mix: readonly number[];
}

/**
 * Solves a zero-sum game whose payoffs to the row player are not negative, by the simplex method.
 * With 1 added to every payoff, the column player's programme is to maximise Σy under Ay ≤ 1.
 * Its optimum is 1 / value, and its dual is the row player's mix.
 */
export function solveMatrix(payoffs: readonly (readonly number[])[]): MatrixSolution {
  const columns = at(payoffs, 0).length;
  const rows = range(0, payoffs.length - 1);
  let constraints = payoffs.map((row, index) => [
    ...row.map((payoff) => payoff + 1),
    ...rows.map((slack) => Number(slack === index)),
    1,
  ]);
  let objective = [...at(payoffs, 0).map(() => -1), ...rows.map(() => 0), 0];
  const basis = rows.map((row) => columns + row);

  // Bland's rule, which cannot cycle: the first improving column, and the first tightest variable.
  for (let column = improving(objective); column >= 0; column = improving(objective)) {
    const leaving = tightest(constraints, basis, column);
    const row = at(constraints, leaving);
    const pivot = row.map((cell) => cell / at(row, column));
    constraints = constraints.map((other) =>
      other === row ? pivot : eliminate(other, pivot, column),
    );
    objective = eliminate(objective, pivot, column);
    basis[leaving] = column;
  }

  const total = at(objective, objective.length - 1);
  const mix = objective.slice(columns, -1).map((dual) => (dual > TINY ? dual / total : 0));
  return { value: 1 / total - 1, mix };
}

function improving(objective: readonly number[]): number {
  return objective.findIndex((cost) => cost < -TINY);
}

function tightest(constraints: number[][], basis: readonly number[], column: number): number {
  const room = constraints.map((row) =>
    at(row, column) > TINY ? at(row, row.length - 1) / at(row, column) : Number.POSITIVE_INFINITY,
  );
  const least = Math.min(...room);
  return basis.indexOf(Math.min(...basis.filter((_, row) => at(room, row) === least)));
}

function eliminate(row: readonly number[], pivot: readonly number[], column: number): number[] {
  const factor = at(row, column);
  return row.map((cell, index) => cell - factor * at(pivot, index));
}
