/** The inks that every drawing in this game is printed in. */
export const INK = '#1c0d3a';
export const VIOLET = '#6a35c2';
export const ORANGE = '#ff9d3c';
export const PAPER = '#f8edd6';
export const RED = '#e0392b';
export const TIN = '#dfe3ee';
