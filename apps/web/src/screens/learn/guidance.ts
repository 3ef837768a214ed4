import { remember, useRemembered } from '../../connection/storage.ts';

/** Whether this device wants games explained and hints shown. */
export function useGuidance(): [boolean, (on: boolean) => void] {
  return [useRemembered('guidance') !== 'off', (on) => remember('guidance', on ? 'on' : 'off')];
}

/** What this device has been shown of a game: its `lesson`, and hints by their names. */
export function useLearnt(game: string): [readonly string[], (topic: string) => void] {
  const key = `learnt.${game}`;
  const learnt = useRemembered(key)?.split(' ') ?? [];
  return [learnt, (topic) => remember(key, [...new Set([...learnt, topic])].join(' '))];
}
