import { remember, useRemembered } from '../../storage/storage.ts';

/** Whether this device wants games explained and hints shown. */
export function useGuidance(): [boolean, (on: boolean) => void] {
  return [useRemembered('guidance') !== 'off', (on) => remember('guidance', on ? 'on' : 'off')];
}

/** What this device has been shown of a game: its `lesson`, and hints by their names. */
export function useLearnt(game: string): [readonly string[], (...topics: string[]) => void] {
  const key = `learnt.${game}`;
  const learnt = useRemembered(key)?.split(' ') ?? [];
  return [learnt, (...topics) => remember(key, [...new Set([...learnt, ...topics])].join(' '))];
}
