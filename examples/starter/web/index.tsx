// Export `screens` from here to draw the game yourself. Until then it is played on the plain ones.
export { starter as game } from '@standoff/rules/starter';
