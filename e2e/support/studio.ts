// Runs in a page, and renders the client's sounds without playing them.
import { sounds as cowboys } from '../../apps/web/src/games/cowboys/sounds.ts';
import { sounds as diplomats } from '../../apps/web/src/games/diplomats/sounds.ts';
import { sounds as duel } from '../../apps/web/src/games/duel/sounds.ts';
import { sounds as heist } from '../../apps/web/src/games/heist/sounds.ts';
import { sounds as jiangju } from '../../apps/web/src/games/jiangju/sounds.ts';
import * as guns from '../../apps/web/src/sound/effects/guns.ts';
import * as music from '../../apps/web/src/sound/effects/music.ts';
import * as props from '../../apps/web/src/sound/effects/props.ts';
import { lobbyTune } from '../../apps/web/src/sound/lobby-tune.ts';
import { createMixer } from '../../apps/web/src/sound/mixer.ts';
import { heardUnder, volley } from '../../apps/web/src/sound/sound.ts';
import { playSound } from '../../apps/web/src/sound/synth.ts';
import { TunePlayer } from '../../apps/web/src/sound/tune-player.ts';
import { randomStream, seedFrom } from '../../packages/rules/src/index.ts';

const RATE = 32_000;
/** A limiter starts shut, and takes a moment to open. */
const LEAD_IN = 0.3;
const ECHO = 0.7;
const BREATH_SECONDS = 1.2;

// Noise is random, and its peaks would differ from run to run.
const random = randomStream(seedFrom('studio'));
Math.random = () => random.int(0, 65_535) / 65_536;

const games = { duel, heist, cowboys, diplomats, jiangju };
const ofEachGame = (key, suffix = '') =>
  Object.fromEntries(Object.entries(games).map(([id, sounds]) => [id + suffix, sounds[key]]));
const tunes = { lobby: lobbyTune, ...ofEachGame('tune') };

const effects = {
  ...Object.fromEntries(
    Object.entries({ ...guns, ...props, ...music }).filter(([, sound]) => Array.isArray(sound)),
  ),
  ...ofEachGame('victory', ' victory'),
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

/** Plays a tune for as long as its longest part takes at its quickest, holds a breath, and goes on. */
async function measureTune(tune, tension) {
  const bars = Math.max(...tune.parts.map((part) => part.bars));
  const stopAt = (bars * tune.beatsPerBar * 60) / tune.tempo[1];
  const resumeAt = stopAt + BREATH_SECONDS;
  const notesByPart = tune.parts.map(() => 0);
  const parts = tune.parts.map((part, index) => ({
    ...part,
    instrument(...note) {
      notesByPart[index]++;
      return part.instrument(...note);
    },
  }));

  const samples = await render(resumeAt + 1, (input, context) => {
    const player = new TunePlayer(input, { ...tune, parts });
    // As in a page, notes are laid down well past the moment at which it stops.
    for (let second = 0; second < stopAt; second++) {
      at(context, second, () => {
        player.setTension(tension);
        player.scheduleAhead(2);
      });
    }
    at(context, stopAt + 0.01, () => player.setTension(null));
    at(context, resumeAt, () => {
      player.setTension(tension);
      player.scheduleAhead(1);
    });
  });
  const between = (from, to) => measure(samples.subarray(from * RATE, to * RATE));
  return {
    ...between(0, stopAt),
    breath: between(stopAt + ECHO, resumeAt).peak,
    resumed: between(resumeAt, resumeAt + 1).rms,
    partsHeard: notesByPart.filter((notes) => notes > 0).length,
    notesOfFirstPart: notesByPart[0],
  };
}

function at(context, seconds, act) {
  void context.suspend(seconds).then(() => {
    act();
    return context.resume();
  });
}

function measure(samples) {
  const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const power = samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length;
  return { peak: peakOf(samples), rms: Math.sqrt(power), tail: peakOf(samples.slice(-RATE / 10)) };
}

/** The levels of every effect and sting, at full volume. */
globalThis.measureEffects = async () => {
  const levels = {};
  for (const [name, sound] of Object.entries(effects)) {
    levels[name] = measure(await renderEffect(heardUnder('classic', sound)));
    if (sound.some(({ theme }) => theme))
      levels[`wet ${name}`] = measure(await renderEffect(heardUnder('water', sound)));
  }
  return levels;
};

/** Every tune at both ends of its tension, and a shot to compare them with. */
globalThis.measureTunes = async () => {
  const levels = {};
  for (const [name, tune] of Object.entries(tunes)) {
    levels[name] = { calm: await measureTune(tune, 0), tense: await measureTune(tune, 1) };
  }
  return { tunes: levels, shot: measure(await renderEffect(heardUnder('classic', guns.gunshot))) };
};
