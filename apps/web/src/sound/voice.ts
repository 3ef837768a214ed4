type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default' | 'voiceURI'>;

/** Beats are short, and a line that outlasts its beat is cut off. */
const RATE = 1.1;
/** Apple lists bells, bleats and robots among its voices, and lists them first. */
const NOVELTY = /speech\.synthesis\.voice|eloquence/i;
const DIRECTION_MARKS = /[\u2066-\u2069]/g;

/** The best voice for a language. A remote one would send the players' names to its maker. */
export function chooseVoice<V extends Voice>(voices: readonly V[], lang: string): V | undefined {
  const wanted = localeOf(lang);
  if (!wanted) return undefined;
  const merit = (voice: V): number =>
    (NOVELTY.test(voice.voiceURI) ? 0 : 4) +
    (voice.default ? 2 : 0) +
    (localeOf(voice.lang)?.region === wanted.region ? 1 : 0);
  return voices
    .filter((voice) => {
      const spoken = localeOf(voice.lang);
      return (
        voice.localService &&
        spoken?.language === wanted.language &&
        spoken.script === wanted.script
      );
    })
    .toSorted((a, b) => merit(b) - merit(a))[0];
}

function localeOf(tag: string): Intl.Locale | null {
  try {
    // Android writes `en_GB`, and sometimes `zh_CN_#Hans`.
    return new Intl.Locale(tag.replace(/_#.*/, '').replaceAll('_', '-')).maximize();
  } catch {
    return null;
  }
}

function localVoice(): SpeechSynthesisVoice | undefined {
  if (typeof speechSynthesis === 'undefined') return undefined;
  return chooseVoice(speechSynthesis.getVoices(), document.documentElement.lang);
}

/** Says a line, if there is a voice for it, until the function it returns is called. */
export function say(line: string, volume: number): () => void {
  const voice = localVoice();
  if (!voice) return () => undefined;
  const utterance = new SpeechSynthesisUtterance(line.replace(DIRECTION_MARKS, ''));
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE, volume });
  speechSynthesis.speak(utterance);
  return () => speechSynthesis.cancel();
}

let isAwake = false;

/** An iPhone speaks only once it has been asked to during a gesture, if only to say nothing. */
export function wakeVoice(): void {
  if (isAwake || !localVoice()) return;
  isAwake = true;
  say('', 0);
}
