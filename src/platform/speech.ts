import { preferences } from './preferences.ts';

const voices = (): SpeechSynthesisVoice[] =>
  'speechSynthesis' in window ? speechSynthesis.getVoices() : [];

/** Browsers load their voices only once somebody has asked for them. */
export const keepVoicesReady = (): void => void voices();

export interface Utterance {
  text: string;
  /** Without a region, as in `de`. */
  language: string;
}

/** With sound on, says those texts for which the device has a voice. None goes to a server. */
export function speak(utterances: readonly Utterance[]): void {
  if (!preferences.read().sound || voices().length === 0) return;
  speechSynthesis.cancel();
  for (const { text, language } of utterances) {
    const fitting = voices().filter(
      ({ lang, localService }) => localService && lang.split(/[-_]/)[0] === language,
    );
    const voice = fitting.find((each) => each.default) ?? fitting[0];
    if (!voice) continue;
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
  }
}
