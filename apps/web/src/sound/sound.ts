import type { Theme } from '@standoff/protocol';

/** Frequencies in hertz, passed through at even steps of time. One alone is steady. */
export type Glide = readonly number[];

/** One strand of a sound. Times are in seconds. */
export interface Layer {
  /** Noise has no pitch of its own, and takes its character from the filter. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly hz?: Glide;
  readonly filter?: { readonly type: BiquadFilterType; readonly hz: Glide; readonly q?: number };
  /** Swells and sinks this often a second, by a depth from 0 to 1. */
  readonly tremolo?: { readonly hz: number; readonly depth: number };
  /** Wavers in pitch this often a second, by hundredths of a semitone. */
  readonly vibrato?: { readonly hz: number; readonly cents: number };
  readonly gain: number;
  readonly at?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly decay: number;
  /** It is heard only under this theme. */
  readonly theme?: Theme;
}

/** Sounds are data: to play two together, join their lists. */
export type Sound = readonly Layer[];

export const silence: Sound = [];

/** One sound for each theme. It is joined and shaped like any other, and sorted out when played. */
export function themed(sounds: Readonly<Record<Theme, Sound>>): Sound {
  return Object.entries(sounds).flatMap(([theme, sound]) =>
    heardUnder(theme as Theme, sound).map((layer) => ({ ...layer, theme: theme as Theme })),
  );
}

export function heardUnder(theme: Theme, sound: Sound): Sound {
  return sound.filter((layer) => (layer.theme ?? theme) === theme);
}

export function after(seconds: number, sound: Sound): Sound {
  return sound.map((layer) => ({ ...layer, at: (layer.at ?? 0) + seconds }));
}

/** One after another, this far apart. */
export function series(gap: number, sounds: readonly Sound[]): Sound {
  return sounds.flatMap((sound, index) => after(index * gap, sound));
}

export function softer(factor: number, sound: Sound): Sound {
  return sound.map((layer) => ({ ...layer, gain: layer.gain * factor }));
}

/** Higher by a ratio, filters and all, as if the thing that made it were smaller. */
export function pitched(ratio: number, sound: Sound): Sound {
  const shift = (glide: Glide): Glide => glide.map((hz) => hz * ratio);
  return sound.map((layer) => ({
    ...layer,
    ...(layer.hz && { hz: shift(layer.hz) }),
    ...(layer.filter && { filter: { ...layer.filter, hz: shift(layer.filter.hz) } }),
  }));
}

const MOST_IN_A_VOLLEY = 5;

/** Several at once, ragged and each a little different, so that they are heard as several. */
export function volley(count: number, shot: Sound): Sound {
  const shots = Array.from({ length: Math.min(count, MOST_IN_A_VOLLEY) }, (_, index) =>
    after(index * 0.07 + (index % 2) * 0.025, pitched(1 + 0.12 * Math.sin(index * 2.4), shot)),
  );
  return softer(shots.length ** -0.25, shots.flat());
}
