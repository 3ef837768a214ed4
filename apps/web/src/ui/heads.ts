import { createContext } from 'react';

/** The head that goes with each look. A look that is not listed has the head of its own number. */
export const Heads = createContext<readonly number[]>([]);
