import type en from '../en/reports.ts';

export default {
  misses: {
    hardest: 'Les plus durs',
    of: 'raté par {missed} sur {met}',
    instead: 'Confondu avec\u00a0: {item}',
    play: 'Jouer les plus durs',
    own: 'Tu as raté',
  },

  reports: {
    title: 'Bilans',
    description:
      'Qui a trouvé quoi, et ce qui a été raté, dans chaque devoir et chaque salon de cet appareil.',
    all: 'Tous les bilans',
    room: 'Salon {code}',
    empty: {
      title: 'Pas encore de bilan',
      body: 'Ouvre un salon, et chaque partie s’inscrit ici en direct\u00a0: qui a trouvé combien, à quelle vitesse, et qui a gagné.',
      homework:
        'Ou donne un paquet en devoir, et colle les réponses ci-dessus\u00a0: le bilan montre ce qu’il faut revoir.',
      elsewhere:
        'Les bilans restent sur l’appareil de l’hôte. Une sauvegarde, dans les Réglages, les apporte ici.',
    },
    toRoom: 'Ouvrir un salon',
    toDecks: 'Choisir un paquet',
    unknown: 'Ce bilan n’est pas sur cet appareil. Voici le plus récent.',
    players: { one: 'joueur', other: 'joueurs' },
    games: { one: 'partie', other: 'parties' },
    finds: { one: 'paire', other: 'paires' },
    rightPresses: 'de réussite',
    who: 'Qui',
    key: 'Une barre montre les paires trouvées et la place dans une partie. Dessous\u00a0: le temps du sprint ou la paire la plus rapide, et les erreurs (×).',
    game: 'Partie {n}',
    points: { one: '{n} point', other: '{n} points' },
    symbols: { one: '{n} symbole par carte', other: '{n} symboles par carte' },
    unfinished: 'pas finie',
    absent: 'pas là',
    exits: { left: 'départ', removed: 'exclusion' },
    columns: {
      name: 'Nom',
      wins: 'Victoires',
      games: 'Parties',
      finds: 'Paires',
      wrongPresses: 'Erreurs',
      note: 'Remarque',
      place: 'Place',
      time: 'Temps',
      fastest: 'Paire la plus rapide',
      game: 'Partie',
      rule: 'Règle',
      length: 'Longueur',
      deck: 'Paquet',
      start: 'Début',
      best: 'Record',
      tries: 'Essais',
      tryNumber: 'Essai',
      atFirstPress: 'Du premier coup',
      items: 'Éléments',
      finished: 'Fin',
      item: 'Élément',
      secondFace: 'Deuxième face',
      missedBy: 'Raté par',
      metBy: 'Vu par',
      instead: 'Confondu avec',
      pressedBy: 'Confondu par',
    },
    pupils: { one: 'élève', other: 'élèves' },
    tries: { one: 'essai', other: 'essais' },
    items: { one: 'élément', other: 'éléments' },
    atFirstPress: 'du premier coup',
    homework: { practice: 'Devoir, entraînement', clock: 'Devoir, contre la montre' },
    try: 'Essai {n}',
    triesKey:
      'Chaque barre est un essai, et montre les éléments trouvés du premier coup. Dessous\u00a0: le temps, les erreurs (×) et l’heure de fin.',
    link: 'Le lien du devoir',
    noHandIns:
      'Personne n’a encore rendu ce devoir. Ouvre les liens que les élèves t’envoient, ou colle toute la discussion ci-dessus.',
    what: {
      noMisses: 'Personne n’a rien raté',
      others: { one: '{n} autre élément a été raté', other: '{n} autres éléments ont été ratés' },
      known: {
        one: '{n} élément que personne n’a raté',
        other: '{n} éléments que personne n’a ratés',
      },
      practise: 'S’entraîner',
      inRoom: 'Dans un salon',
      filled: {
        one: '{n} élément\u00a0: les plus durs, et d’autres pour remplir les cartes.',
        other: '{n} éléments\u00a0: les plus durs, et d’autres pour remplir les cartes.',
      },
    },
    grid: 'Qui a raté quoi',
    marks: {
      missed: 'raté',
      learnt: 'raté, puis trouvé',
      found: 'trouvé',
      seen: 'vu, quelqu’un a été plus rapide',
    },
    showGrid: 'Voir qui a raté quoi',
    missedNone: 'N’a rien raté',
    missedThese: 'A raté\u00a0: {items}',
    paste: {
      label: 'Colle les copies ici',
      add: 'Ajouter',
      close: 'Fermer',
      large:
        'Ce texte dépasse 1\u00a0Mo\u00a0: rien n’a été ajouté. Colle seulement la partie avec les réponses.',
      none: 'Il n’y a pas de copie dans ce texte. Une copie est un lien qui contient «\u00a0#hand-in=\u00a0».',
      unnamed: { one: '{n} sans nom', other: '{n} sans nom' },
      outcomes: {
        added: {
          one: '{n} copie ajoutée à «\u00a0{title}\u00a0»',
          other: '{n} copies ajoutées à «\u00a0{title}\u00a0»',
        },
        already: {
          one: '{n} copie était déjà dans «\u00a0{title}\u00a0»',
          other: '{n} copies étaient déjà dans «\u00a0{title}\u00a0»',
        },
        waiting: {
          one: '{n} copie vient d’un devoir inconnu sur cet appareil. Elle est gardée',
          other: '{n} copies viennent d’un devoir inconnu sur cet appareil. Elles sont gardées',
        },
        cut: {
          one: '{n} copie est coupée ou abîmée. Redemande-la',
          other: '{n} copies sont coupées ou abîmées. Redemande-les',
        },
        newer: {
          one: '{n} copie vient d’une version plus récente du site. Recharge la page avec Internet, puis rajoute-la',
          other:
            '{n} copies viennent d’une version plus récente du site. Recharge la page avec Internet, puis rajoute-les',
        },
        unsaved: {
          one: '{n} copie n’est pas enregistrée\u00a0: le stockage de ce navigateur l’a refusée',
          other:
            '{n} copies ne sont pas enregistrées\u00a0: le stockage de ce navigateur les a refusées',
        },
      },
    },
    waiting: {
      one: '{n} copie attend. Ouvre le lien de son devoir sur cet appareil, et elle ira dans le bilan\u00a0:',
      other:
        '{n} copies attendent. Ouvre le lien de leur devoir sur cet appareil, et elles iront dans le bilan\u00a0:',
    },
    discard: {
      title: 'Jeter les copies en attente\u00a0?',
      body: 'Pour les retrouver, colle à nouveau leurs liens.',
      yes: 'Jeter',
    },
    save: 'Enregistrer en CSV',
    print: 'Imprimer',
    remove: {
      title: 'Supprimer le bilan «\u00a0{title}\u00a0»\u00a0?',
      body: '{date}\u00a0: {counts}. C’est définitif.',
      yes: 'Supprimer',
      no: 'Le garder',
    },
  },
} satisfies typeof en;
