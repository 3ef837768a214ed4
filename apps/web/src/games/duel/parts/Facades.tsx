import type { ReactNode } from 'react';
import { Both } from '../../../ui/puppet/ink.tsx';

/** The town on either side, the dust of the street, and a tumbleweed. */
export function Facades(): ReactNode {
  return (
    <>
      <svg
        className="backdrop"
        viewBox="-800 0 1600 600"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
      >
        <Both>
          <path
            d="M800 130H690V100H600v30h-20v130H500l-40-34-40 34v100h-70v150h450z"
            fill="#4a1518"
          />
          <path
            d="M620 180h44v66h-44zM710 180h44v66h-44zM446 300h30v44h-30zM520 300h30v44h-30z"
            fill="#f08f33"
            opacity=".55"
          />
          <path
            d="M560 330h240v26H545zM570 356h12v150h-12zM690 356h12v150h-12zM340 410h220v12H340z"
            fill="#2c0f12"
          />
        </Both>
        <path d="M-800 500H800v100H-800z" fill="#b4632f" />
        <path d="M-190 500H190L520 600H-520z" fill="#e0953f" />
        <path d="M-800 500H800" stroke="#2c0f12" strokeWidth="6" />
      </svg>
      <svg className="street-tumbleweed" viewBox="-30 -30 60 60" aria-hidden="true">
        <path
          d="M-24 6C-30-20 10-32 22-12S10 30-12 22-20-14 2-18 28 8 8 16-18 0-4-8 14 2 4 6M-22-14L20 18M14-24L-10 26"
          fill="none"
          stroke="#4a1518"
          strokeWidth="3"
        />
      </svg>
    </>
  );
}
