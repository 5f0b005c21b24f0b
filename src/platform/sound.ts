import { preferences } from './preferences.ts';

export interface Note {
  hertz: number;
  /** Seconds from the start of the tune. */
  at: number;
  seconds: number;
  wave?: OscillatorType;
}

const VOLUME = 0.16;
const C5 = 523.25;
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

const pitch = (semitones: number): number => C5 * 2 ** (semitones / 12);

/** Two rising notes, higher the further `progress` (0 to 1) has come. */
export function matchTune(progress = 0): Note[] {
  const step = SCALE[Math.round(progress * (SCALE.length - 1))] ?? 0;
  return [
    { hertz: pitch(step), at: 0, seconds: 0.07 },
    { hertz: pitch(step + 7), at: 0.05, seconds: 0.12 },
  ];
}

export const WRONG_TUNE: Note[] = [
  { hertz: 196, at: 0, seconds: 0.09, wave: 'square' },
  { hertz: 147, at: 0.08, seconds: 0.14, wave: 'square' },
];

export const FINISH_TUNE: Note[] = [0, 4, 7, 12].map((semitones, index) => ({
  hertz: pitch(semitones),
  at: index * 0.06,
  seconds: index === 3 ? 0.2 : 0.09,
}));

let context: AudioContext | undefined;

/** The one audio context, awake, if sound is on and the player has touched the site. */
function wake(): AudioContext | undefined {
  if (!preferences.read().sound || typeof AudioContext === 'undefined') return undefined;
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  // iOS leaves it "interrupted" after a call or a visit to another app.
  if (context.state !== 'running') context.resume().catch(() => undefined);
  return context;
}

/** Keeps sound ready on a game's page: browsers let it start, or come back, only in a gesture. */
export function keepSoundReady(): void {
  for (const type of ['pointerup', 'touchend', 'keydown']) addEventListener(type, wake, true);
  document.addEventListener('visibilitychange', wakeIfSeen);
}

function wakeIfSeen(): void {
  if (context && !document.hidden) wake();
}

/** Plays a tune if sound is on. Returns how many milliseconds it will be heard for. */
export function playTune(tune: readonly Note[]): number {
  const audio = wake();
  if (!audio) return 0;
  for (const { hertz, at, seconds, wave = 'triangle' } of tune) {
    const start = audio.currentTime + at;
    const voice = audio.createOscillator();
    const envelope = audio.createGain();
    voice.type = wave;
    voice.frequency.value = hertz;
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(wave === 'square' ? VOLUME / 3 : VOLUME, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    voice.connect(envelope).connect(audio.destination);
    voice.start(start);
    voice.stop(start + seconds);
  }
  return 1000 * Math.max(0, ...tune.map(({ at, seconds }) => at + seconds));
}
