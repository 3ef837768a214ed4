import type { ReactNode } from 'react';

const bands = ['#8f1f1d', '#b3281f', '#d2421f', '#e8692a', '#f08f33'];

/** A low sun over mesas. The horizon is the bottom edge, however the box is cropped. */
export function Sunset(): ReactNode {
  return (
    <svg
      className="backdrop"
      viewBox="0 0 1600 600"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <rect width="1600" height="600" fill="#6e1a1c" />
      {bands.map((fill, index) => (
        <circle key={fill} cx="800" cy="560" r={880 - index * 140} fill={fill} />
      ))}
      <circle cx="800" cy="560" r="200" fill="#fbd065" />
      <path
        d="M0 500h90l24-90h130l20 70 70 20 14-46h40l22 66 150 40h500l110-30 24-80h34l12 46 60 10 30-120h150l26 100 94 24v90H0z"
        fill="#4f1618"
        opacity=".55"
      />
      <path d="M0 578q400-14 800-4t800 0v27H0z" fill="#1a1210" />
      <path
        d="M985 578v-66m0 40h-16v-22m16 12h15v-20M600 578v-40m0 24h11v-14"
        fill="none"
        stroke="#1a1210"
        strokeWidth="9"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
