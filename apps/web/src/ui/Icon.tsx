import type { ReactNode } from 'react';

const strokes = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M5 5l14 14M19 5L5 19',
  tick: 'M4 13l5 5L20 6',
  query: 'M7.5 8a4.5 4.5 0 1 1 7 3.8c-1.7 1-2.5 1.7-2.5 3.2m0 5v.1',
  speech: 'M4 4h16v12H11l-5 5v-5H4z',
  signal: 'M5 20v-4m7 4v-.1m7 .1v-.1M16 4v7m0 4v.1',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  download: 'M12 3v12m-6-5l6 6 6-6M4 21h16',
  sight: 'M12 2v6m0 8v6M2 12h6m8 0h6M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14',
};

export function Icon({ name }: { readonly name: keyof typeof strokes }): ReactNode {
  return <LineDrawing className="icon" path={strokes[name]} weight={3} />;
}

interface DrawingProps {
  readonly className: string;
  /** On a grid of 24 by 24. */
  readonly path: string;
  readonly weight: number;
}

export function LineDrawing({ className, path, weight }: DrawingProps): ReactNode {
  return (
    <svg viewBox="0 0 24 24" className={className} aria-hidden="true">
      <path
        d={path}
        fill="none"
        stroke="currentColor"
        strokeWidth={weight}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
