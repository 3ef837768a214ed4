import { remember, useRemembered } from './storage.ts';

type Name =
  | 'sound'
  | 'sound.music'
  | 'sound.voice'
  | 'sound.vibration'
  | 'sound.alongside'
  | 'sound.heardByAll'
  | 'stage.alongside'
  | 'stage.seenByAll';

/** One of this device's switches, which stands at `usual` until it is touched. */
export function useSwitch(name: Name, usual = true): [boolean, (on: boolean) => void] {
  const stored = useRemembered(name);
  return [stored ? stored === 'on' : usual, (on) => remember(name, on ? 'on' : 'off')];
}
