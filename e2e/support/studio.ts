// Runs in a page, and renders the client's sounds without playing them.
import { sounds as cowboys } from '../../apps/web/src/games/cowboys/sounds.ts';
import { sounds as diplomats } from '../../apps/web/src/games/diplomats/sounds.ts';
import { sounds as duel } from '../../apps/web/src/games/duel/sounds.ts';
import { sounds as heist } from '../../apps/web/src/games/heist/sounds.ts';
import { sounds as jiangju } from '../../apps/web/src/games/jiangju/sounds.ts';
import { BedPlayer } from '../../apps/web/src/sound/bed-player.ts';
import * as guns from '../../apps/web/src/sound/effects/guns.ts';
import * as music from '../../apps/web/src/sound/effects/music.ts';
import * as props from '../../apps/web/src/sound/effects/props.ts';
import { createMixer } from '../../apps/web/src/sound/mixer.ts';
import { heardUnder, volley } from '../../apps/web/src/sound/sound.ts';
import { playSound } from '../../apps/web/src/sound/synth.ts';

const RATE = 32_000;
/** A limiter starts shut, and takes a moment to open. */
const LEAD_IN = 0.3;
const ECHO = 0.7;
const BED_SECONDS = 3;

const effects = {
  ...Object.fromEntries(
    Object.entries({ ...guns, ...props, ...music }).filter(([, sound]) => Array.isArray(sound)),
  ),
  uproar: [...volley(13, guns.gunshot), ...guns.cannon, ...props.thunder, ...props.siren],
};

async function render(seconds, perform) {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  perform(createMixer(context).input, context);
  return (await context.startRendering()).getChannelData(0);
}

function renderEffect(sound) {
  const ends = sound.map(({ at = 0, attack = 0, hold = 0, decay }) => at + attack + hold + decay);
  return render(LEAD_IN + Math.max(...ends) + ECHO, (input) => playSound(input, sound, LEAD_IN));
}

function renderBed(bed, tension) {
  return render(BED_SECONDS + 1 + ECHO, (input, context) => {
    const player = new BedPlayer(input, bed);
    player.setTension(tension);
    player.scheduleAhead(BED_SECONDS);
    void context.suspend(BED_SECONDS).then(() => {
      player.stop();
      return context.resume();
    });
  });
}

function measure(samples) {
  const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const power = samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length;
  return { peak: peakOf(samples), rms: Math.sqrt(power), tail: peakOf(samples.slice(-RATE / 10)) };
}

/** The levels of every effect, and of every bed at both ends of its tension, at full volume. */
globalThis.measureSounds = async (read = measure) => {
  const levels = { effects: {}, beds: {} };
  for (const [name, sound] of Object.entries(effects)) {
    levels.effects[name] = read(await renderEffect(heardUnder('classic', sound)));
    if (sound.some(({ theme }) => theme))
      levels.effects[`wet ${name}`] = read(await renderEffect(heardUnder('water', sound)));
  }
  for (const [name, { bed }] of Object.entries({ duel, heist, cowboys, diplomats, jiangju })) {
    levels.beds[name] = {
      calm: read(await renderBed(bed, 0)),
      tense: read(await renderBed(bed, 1)),
    };
  }
  return levels;
};
