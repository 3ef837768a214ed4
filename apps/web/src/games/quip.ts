import type { StoryRemark } from '@standoff/rules';
import type { Cast } from '../ui/cast.ts';

interface Telling {
  readonly game: string;
  readonly cast: Cast;
  /** How many matches of this game the evening has had before. */
  readonly earlier: number;
}

/** The narrator's line for a remark, if there is one. */
export function quipOf(_remark: StoryRemark | null, _telling: Telling): string | null {
  return null;
}
