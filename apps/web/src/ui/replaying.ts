import { createContext } from 'react';

/** True for a phone in a replay, whose secrets lie face up and whose keys do nothing. */
export const Replaying = createContext(false);
