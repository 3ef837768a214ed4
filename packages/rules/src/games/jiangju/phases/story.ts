import { type Context, enter, range, type Seat, type Step } from '../../../engine/index.ts';
import type { Jiangju, JiangjuState } from '../types.ts';

/** The rules know scenes and prompts only by index, from 0. A client supplies their words. */
export const SCENE_COUNT = 12;
export const PROMPT_COUNT = 48;

export function setScene(before: JiangjuState, context: Context): Step<Jiangju> {
  const scenes = [...before.scenes, drawUnused(SCENE_COUNT, before.scenes, context)];
  return { state: enter({ ...before, scenes }, { name: 'scene' }, context), events: [] };
}

/** This seat's flashback or, when all have had one, the draw. */
export function openFlashback(before: JiangjuState, seat: Seat, context: Context): Step<Jiangju> {
  if (seat === before.players.length) {
    return { state: enter(before, { name: 'draw' }, context), events: [] };
  }
  const prompt = drawUnused(PROMPT_COUNT, before.prompts, context);
  const state = { ...before, prompts: [...before.prompts, prompt] };
  return { state: enter(state, { name: 'flashback', seat, prompt }, context), events: [] };
}

function drawUnused(count: number, used: readonly number[], context: Context): number {
  return context.random().pick(range(0, count - 1).filter((index) => !used.includes(index)));
}
