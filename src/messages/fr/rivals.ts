import type en from '../en/rivals.ts';

export default {
  rivals: {
    snail: 'Lambin',
    koala: 'Dodo',
    penguin: 'Dandin',
    rabbit: 'Hop',
    monkey: 'Malice',
    fox: 'Filou',
    tiger: 'Tornade',
    dinosaur: 'Rex',
  },

  computer: {
    title: 'Ordinateur',
    playedBy: 'Qui joue (place {n})',
    person: 'Une personne',
    level: '{name}, niveau {n}',
  },

  ladder: {
    title: 'L’échelle',
    description: 'Huit adversaires de plus en plus rapides. Jusqu’où vas-tu grimper\u00a0?',
    resume: 'Reprendre l’échelle',
    name: 'Ton nom',
    choose: 'Ton adversaire',
    beaten: '{name}, niveau {n}, battu',
    hint: 'Bats un adversaire pour monter. Tu te sens rapide\u00a0? Vise plus haut.',
    dares: {
      snail: 'Rien ne presse. J’arrive…',
      koala: 'Je bâille… Réveille-moi à mon tour.',
      penguin: 'Je glisse, mais je ne tombe jamais\u00a0!',
      rabbit: 'Hop, hop\u00a0! Tu arrives à suivre\u00a0?',
      monkey: 'Cette carte\u00a0? À moi\u00a0! Hi hi.',
      fox: 'Je l’ai déjà à l’œil.',
      tiger: 'Cligne des yeux, et je bondis.',
      dinosaur: 'GROAR\u00a0! Personne ne passe.',
    },
    yields: {
      snail: 'Oh\u00a0! C’est déjà fini\u00a0?',
      koala: 'Me voilà bien réveillé\u00a0!',
      penguin: 'Oups\u00a0! Tu m’as fait tomber.',
      rabbit: 'J’en ai les oreilles qui tournent\u00a0!',
      monkey: 'Pas juste\u00a0! Tiens, une banane.',
      fox: 'Bravo\u00a0! Quelle ruse\u00a0!',
      tiger: 'Grr. Tu as un œil de tigre\u00a0!',
      dinosaur: 'Tu as réussi\u00a0! À toi la couronne\u00a0!',
    },
    again: 'Belle partie\u00a0! Tu oses réessayer\u00a0?',
    progress: 'Adversaires dépassés\u00a0: {n} sur {total}',
    next: 'Ensuite\u00a0: {name}',
    skip: 'Passer à {name}',
    leave: {
      label: 'Quitter',
      title: 'Quitter cette partie\u00a0?',
      body: 'Tu gardes ta place sur l’échelle.',
      yes: 'Arrêter',
      no: 'Continuer',
    },
    replace: {
      title: 'Arrêter la partie en cours\u00a0?',
      body: '{score}. Une nouvelle partie arrête celle-ci.',
      yes: 'Nouvelle partie',
      no: 'La garder',
    },
  },
} satisfies typeof en;
