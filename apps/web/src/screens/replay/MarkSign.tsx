import type { ReactNode } from 'react';
import type { Mark } from './marks.ts';
import './mark-sign.css';

const shapes = {
  fall: 'M2 5l3-3 7 7 7-7 3 3-7 7 7 7-3 3-7-7-7 7-3-3 7-7z',
  // A domino mask, with its eyes cut out.
  bluff:
    'M0 6c4-1 8-1 12 1 4-2 8-2 12-1 0 8-2 12-6 12-3 0-4-2-6-3-2 1-3 3-6 3-4 0-6-4-6-12m3.5 4.5c1 3.5 4 4 6.5 2-1-2.5-4-3-6.5-2m17 0c-2.5-1-5.5-.5-6.5 2 2.5 2 5.5 1.5 6.5-2',
};

/** Falls and bluffs differ in shape as well as in colour. */
export function MarkSign({ kind }: Pick<Mark, 'kind'>): ReactNode {
  return (
    <svg className="mark-sign" data-kind={kind} viewBox="0 0 24 24" aria-hidden="true">
      <path d={shapes[kind]} fillRule="evenodd" />
    </svg>
  );
}
