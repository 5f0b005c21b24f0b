import type en from '../en/rivals.ts';

export default {
  rivals: {
    snail: 'Trödel',
    koala: 'Schlummi',
    penguin: 'Watschel',
    rabbit: 'Hoppel',
    monkey: 'Faxe',
    fox: 'Pfiffi',
    tiger: 'Blitz',
    dinosaur: 'Rex',
  },

  computer: {
    title: 'Computer',
    playedBy: 'Wer spielt (Platz {n})',
    person: 'Mensch',
    level: '{name}, Stufe {n}',
  },

  ladder: {
    title: 'Die Leiter',
    description: 'Acht Gegner, einer flinker als der andere. Wie hoch kommst du?',
    resume: 'Weiter auf der Leiter',
    name: 'Dein Name',
    choose: 'Dein Gegner',
    beaten: '{name}, Stufe {n}, besiegt',
    hint: 'Mit jedem Sieg kletterst du höher. Du bist flink? Wähle jemanden weiter oben.',
    dares: {
      snail: 'Nur keine Eile. Ich komme ja …',
      koala: 'Gähn. Weck mich, wenn ich dran bin.',
      penguin: 'Ich wackle nur. Ich falle nie!',
      rabbit: 'Hopp, hopp! Kommst du mit?',
      monkey: 'Die Karte? Meine! Hihi.',
      fox: 'Ich hab’s längst im Blick.',
      tiger: 'Einmal geblinzelt, schon hab ich’s.',
      dinosaur: 'ROAR! An mir kommt keiner vorbei.',
    },
    yields: {
      snail: 'Oh! Ist es schon vorbei?',
      koala: 'Jetzt bin ich hellwach!',
      penguin: 'Hoppla! Das haut mich um.',
      rabbit: 'Mir schlackern die Ohren!',
      monkey: 'Gemein! Hier, eine Banane.',
      fox: 'Schlau! Du hast mich ausgetrickst.',
      tiger: 'Grr. Du bist ein echter Tiger.',
      dinosaur: 'Geschafft! Die Krone gehört dir!',
    },
    again: 'Gutes Spiel! Traust du dich noch mal?',
    progress: 'Gegner hinter dir: {n} von {total}',
    next: 'Weiter: {name}',
    skip: 'Gleich zu {name} springen',
    leave: {
      label: 'Verlassen',
      title: 'Dieses Spiel verlassen?',
      body: 'Dein Platz auf der Leiter bleibt dir.',
      yes: 'Beenden',
      no: 'Weiterspielen',
    },
    replace: {
      title: 'Das laufende Spiel beenden?',
      body: '{score}. Ein neues Spiel beendet dieses.',
      yes: 'Neues Spiel',
      no: 'Behalten',
    },
  },
} satisfies typeof en;
