import type { Costume } from '../../../ui/puppet/costume.ts';

/** A top hat. */
export const costume: Costume = {
  hat: (
    <g transform="rotate(7)">
      <path d="M-23 0L-27-46Q0-52 27-46L23 0z" fill="#4a4450" />
      <path d="M-24-14H24L23 0H-23z" fill="currentColor" strokeWidth="3" />
      <path d="M-16-40L-14-21" stroke="#8d8796" />
      <path d="M-42-4Q0 2 42-4 38 8 0 8T-42-4z" fill="#4a4450" />
    </g>
  ),
};
