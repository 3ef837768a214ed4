export { type HeatsGame, inHeats, rulesFor } from './in-heats.ts';
export * from './one-heat.ts';
export * from './plan.ts';
export { currentHeats, heatOf, isFinal, roundsReached } from './queries.ts';
export {
  type HeatEvent,
  type HeatSummary,
  type HeatsSummary,
  type HeatsView,
  type InHeats,
  isHeatEvent,
  isHeatsView,
} from './types.ts';
export { joinViews as joinHeatViews, summaryOf as heatsSummaryOf } from './views.ts';
