import type { ReactNode } from 'react';

export const stetson: ReactNode = (
  <>
    <path
      d="M-27-2C-28-22-22-38-13-38-7-38-5-33 0-33S7-38 13-38C22-38 28-22 27-2z"
      fill="#b9803f"
    />
    <path d="M-27-13Q0-7 27-13V0H-27z" fill="currentColor" strokeWidth="3" />
    <path d="M-62-16C-50-2-28-5 0-5S50-2 62-16C62 4 34 8 0 8S-62 4-62-16z" fill="#b9803f" />
  </>
);
