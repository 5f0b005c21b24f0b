import type en from '../en/solo.ts';

export default {
  words: {
    player: 'Joueur',
    cards: { one: '{n} carte', other: '{n} cartes' },
    place: { one: '{n}er', other: '{n}e' },
    seconds: '{n}\u00a0s',
    size: 'Longueur',
    pair: 'Deux cartes, avec leur seul symbole commun entouré\u00a0: {symbol}',
    start: 'Jouer',
    play: 'Faire une course',
    boast: '{cards} en {time} sur Recognizer. Tu peux faire mieux\u00a0?',
    practiceBoast: '{cards} en {time} sur Recognizer, à l’entraînement. Tu peux faire mieux\u00a0?',
  },

  menu: {
    description:
      'Deux cartes rondes, un symbole en commun, un chrono qui tourne. Gratuit, et même hors ligne.',
    help: 'Aide',
    rankings: 'Classement',
    settings: 'Réglages',
    more: 'Autres jeux',
    ways: {
      together: { title: 'Ensemble', holds: 'Entre amis, ou contre l’ordinateur' },
      learn: { title: 'Apprendre', holds: 'Images, mots et devoirs' },
      today: { title: 'Aujourd’hui', holds: 'Les mêmes cartes pour tous' },
    },
    rival: 'Contre {name}',
    due: { one: '{n} à revoir', other: '{n} à revoir' },
    streak: { one: 'Série\u00a0: {n} jour', other: 'Série\u00a0: {n} jours' },
    played: 'Déjà joué aujourd’hui.',
    newDeal: 'Du nouveau\u00a0!',
    homework: { resume: 'Reprendre le devoir', handIn: 'Rendre le devoir' },
    lesson: {
      rule: 'Un symbole est sur les deux cartes. Touche-le\u00a0!',
      wrong: 'Sur une seule carte\u00a0: {symbol}. Touche le symbole entouré, il est sur les deux.',
      right: 'Oui, sur les deux\u00a0: {symbol}\u00a0! À toi de trouver le suivant.',
      done: 'Tu sais jouer\u00a0! Touche Jouer, et bats le chrono\u00a0!',
    },
  },

  board: { current: 'Ta carte', next: 'Carte suivante', wrong: 'Pas celui-là' },

  run: {
    timer: { time: 'Temps', matches: 'Paires', count: '{done}/{total} · encore {left}' },
    controls: {
      reminder: 'Touche le symbole commun aux deux cartes.',
      whose: '{name} joue.',
      leave: {
        label: 'Quitter',
        title: 'Quitter cette course\u00a0?',
        body: 'Elle ne sera pas enregistrée. Le chrono tourne toujours.',
        yes: 'Abandonner',
        no: 'Continuer',
      },
      restart: {
        label: 'Relancer',
        title: 'Relancer cette course\u00a0?',
        body: 'Tu auras de nouvelles cartes, et cette course ne sera pas enregistrée. Le chrono tourne toujours.',
        yes: 'Relancer',
        no: 'Continuer',
      },
    },
    firstTry: {
      name: 'Ton nom (si tu veux)',
      question: 'C’est toi\u00a0?',
      listed: '{name} est déjà dans ce tableau. Si c’est toi, cette course est un entraînement.',
      seen: '{name} a déjà joué ces cartes sur cet appareil. Si c’était toi, cette course est un entraînement.',
      yes: 'Oui, c’est moi',
      yesAs: 'Oui, je suis {name}',
      no: 'Non, c’est mon premier essai',
    },
    endings: {
      lapsed: 'Cette course a attendu une heure\u00a0: elle compte comme abandonnée.',
      elsewhere: 'Cette course a été finie ou abandonnée dans un autre onglet.',
      gone: 'Cette course est terminée\u00a0: finie, abandonnée, ou oubliée pendant une heure.',
    },
  },

  ranked: {
    title: 'Jouer',
    description: 'Trouve le symbole commun à deux cartes, contre la montre.',
    resume: 'Reprendre ta course',
    start: {
      pitch: 'Deux cartes, un symbole en commun. Trouve-le vite\u00a0!',
      name: 'Ton nom (si tu veux)',
      size: 'Cartes de la course',
      sizes: { 10: 'Courte', 20: 'Moyenne', 50: 'Longue' },
      best: 'record {time}',
      start: 'Jouer',
      replace: {
        title: 'Abandonner la course\u00a0?',
        body: 'Une course est en cours, et son chrono tourne. Une nouvelle course l’arrête.',
        bodyNaming:
          '{name} a une course en cours, et son chrono tourne. Une nouvelle course l’arrête.',
        yes: 'Nouvelle course',
        no: 'La garder',
      },
    },
    badAddress: {
      cards:
        'Ce lien demande un nombre de cartes que le jeu ne donne pas. Une course a 10, 20 ou 50 cartes.',
      seed: 'Le numéro de tirage (seed) de ce lien n’est pas valable. Il faut un nombre entier de 0 à 4294967295.',
      deal: 'Ce lien demande un tirage que cette version du site ne connaît pas. Recharge la page avec Internet pour la mettre à jour.',
    },
    result: {
      newBest: 'Nouveau record\u00a0!',
      newFlawlessBest: 'Record sans faute\u00a0!',
      flawlessBest: 'record sans faute',
      inTopTen: 'du top 10',
      onBest: 'sur ton record',
      onOldBest: 'sur ton ancien record',
      firstTime: 'ton record',
      replay: 'Hors classement\u00a0: un tirage choisi peut s’apprendre par cœur.',
      bands: {
        label: 'Ton allure, d’après ton temps par paire',
        under: 'moins de {time}',
        slower: 'tranquille',
        names: {
          turtle: 'Tortue',
          bicycle: 'Cycliste',
          rocket: 'Fusée',
          'lightning-bolt': 'Éclair',
        },
      },
      change: {
        open: 'Changer le nom, ou retirer ce résultat',
        remove: 'Retirer ce résultat',
        question: {
          title: 'Retirer ce résultat\u00a0?',
          body: 'Le temps de {time} ({name}) disparaît pour toujours du classement et des statistiques.',
          yes: 'Retirer',
          no: 'Le garder',
        },
      },
    },
  },

  daily: {
    title: 'Cartes du jour',
    description: 'Vingt cartes, les mêmes pour tout le monde aujourd’hui.',
    firstCounts: 'Seul ton premier essai compte. Si tu quittes ou relances, il est perdu.',
    counted: 'Ton temps du jour\u00a0: {time}. Les autres courses sont un entraînement.',
    usedUp: 'Ton essai du jour est utilisé. Un entraînement prolonge quand même ta série.',
    unranked: 'Les cartes du jour sont hors classement.',
    wasPractice: 'C’était un entraînement\u00a0: seul le premier essai du jour compte.',
    streak: { one: 'Série\u00a0: {n} jour', other: 'Série\u00a0: {n} jours' },
    streakDays: { one: 'jour de suite', other: 'jours de suite' },
    streakRule: 'Finis une course chaque jour pour la prolonger.',
    share: 'Partager ton temps du jour',
    shareOfDate: 'Partager ton temps du {date}',
    dealOfDate: 'Ce sont les cartes du {date}.',
    shareText: 'Recognizer, cartes du {date}\u00a0: {time}',
    stakes: {
      leave:
        'Si c’est ton premier essai du jour, tu le perds en quittant. Le chrono tourne toujours.',
      restart: 'Tu auras les mêmes cartes, pour t’entraîner. Le chrono tourne toujours.',
    },
    resume: 'Reprendre les cartes du jour',
  },

  challenge: {
    title: 'Défi',
    description: 'Quelqu’un te défie. Joue les mêmes cartes et bats son temps.',
    challenges: '{name} te défie',
    practiceTime: 'Un temps d’entraînement, avec des cartes déjà vues.',
    pitch:
      'Joue les mêmes {cards}, et trouve chaque fois le symbole commun. Un repère sur la barre montre le rythme à battre.',
    refusals: {
      missing: 'Il n’y a pas de défi dans ce lien. Demande qu’on te le renvoie.',
      damaged:
        'Le lien de ce défi est coupé ou modifié\u00a0: impossible de donner ses cartes. Demande qu’on te le renvoie.',
      newer:
        'Ce défi vient d’une version plus récente du site. Recharge la page avec Internet pour la mettre à jour.',
    },
    stakes: {
      leave:
        'Seul ton premier essai compte, et tu le perds en quittant. Le chrono tourne toujours.',
      restart: 'Tu auras les mêmes cartes, pour t’entraîner. Le chrono tourne toujours.',
    },
    willBePractice: 'Tu as déjà vu ces cartes\u00a0: une autre course sera un entraînement.',
    willBeAttempt: 'Si tu joues, ce sera ton essai du jour.',
    dailyToday: 'Ce sont les cartes du jour.',
    dailyOfDate: 'Ce sont les cartes du {date}.',
    wasPractice: 'C’était un entraînement\u00a0: seul ton premier essai compte.',
    outcomes: {
      won: 'Tu as gagné\u00a0!',
      lost: 'Pas cette fois',
      tied: 'Égalité\u00a0!',
      practice: 'Entraînement',
    },
    replied: '{name} a joué tes cartes',
    standings: {
      won: 'Tu mènes\u00a0!',
      lost: 'Tu es derrière',
      tied: 'Égalité\u00a0!',
      practice: 'Tu t’entraînais',
    },
    table: 'Le tableau',
    practiceMark: 'entraînement',
    wrongPicks: { one: '{n} erreur', other: '{n} erreurs' },
    sendOn: 'Faire suivre le tableau',
    wrong: 'Erreurs',
    you: 'Toi',
    time: 'Temps',
    average: 'Moyenne',
    fastest: 'Au mieux',
    quicker: 'Paires gagnées',
    unranked: 'Hors classement\u00a0: ces cartes peuvent s’apprendre par cœur.',
    resume: 'Reprendre le défi',
  },

  drill: {
    title: 'Exercice',
    description:
      'Une course hors classement, où tes symboles les plus lents sortent environ une fois sur deux.',
    nothing:
      'Cette adresse ne donne aucun symbole à travailler. Va voir les plus lents dans Statistiques.',
    symbol: 'Symbole',
    before: 'Avant',
    now: 'Après',
    method: 'Pour chaque symbole, c’est le temps du milieu. Un exercice est hors classement.',
    faster: 'Plus rapide pour {n} sur {total}',
    again: 'Refaire l’exercice',
    stats: 'Statistiques',
    resume: 'Reprendre l’exercice',
  },
} satisfies typeof en;
