import { createSignal, onMount, type JSX } from 'solid-js';
import { choices, choose } from '../apps/recognizer/player/choices.ts';
import { prefer, preferences, THEMES } from '../platform/preferences.ts';
import { matchTune, playTune } from '../platform/sound.ts';
import { Choice } from '../ui/Choice.tsx';
import { useSaved } from '../ui/store.ts';
import { Switch } from '../ui/Switch.tsx';
import type { SettingsMessages } from './messages/index.ts';

export function Options(props: { t: SettingsMessages['options'] }): JSX.Element {
  const preferred = useSaved(preferences);
  const chosen = useSaved(choices);
  const [systemReduces, setSystemReduces] = createSignal(false);
  onMount(() => setSystemReduces(matchMedia('(prefers-reduced-motion: reduce)').matches));

  function switchSound(sound: boolean): void {
    prefer({ sound });
    playTune(matchTune());
  }

  return (
    <section class="panel">
      <h2>{props.t.title}</h2>
      <Switch
        label={props.t.sound}
        hint={props.t.soundHint}
        on={preferred().sound}
        onSwitch={switchSound}
      />
      <Switch
        label={props.t.motion}
        hint={props.t.motionHint}
        on={preferred().reducedMotion ?? systemReduces()}
        onSwitch={(reducedMotion) => prefer({ reducedMotion })}
      />
      <Switch
        label={props.t.reminder}
        hint={props.t.reminderHint}
        on={chosen().reminder}
        onSwitch={(reminder) => choose({ reminder })}
      />
      <Switch
        label={props.t.pace}
        hint={props.t.paceHint}
        on={chosen().pace}
        onSwitch={(pace) => choose({ pace })}
      />
      <Switch
        label={props.t.quickRestart}
        hint={props.t.quickRestartHint}
        on={chosen().quickRestart ?? false}
        onSwitch={(quickRestart) => choose({ quickRestart })}
      />
      <Choice
        name="theme"
        legend={props.t.theme}
        options={THEMES}
        value={preferred().theme}
        onChoose={(theme) => prefer({ theme })}
      >
        {(theme) => props.t.themes[theme]}
      </Choice>
    </section>
  );
}
