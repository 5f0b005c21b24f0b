import type en from '../en/records.ts';

export default {
  result: {
    title: 'Résultats',
    description: 'Ton temps, paire par paire.',
    done: 'Bravo\u00a0!',
    finished: 'Terminé',
    guesswork:
      'Plus d’erreurs que de paires\u00a0: pas de bravo cette fois. Regarde d’abord, touche ensuite.',
    none: 'Pas encore de résultat. Finis une course, et il apparaîtra ici.',
    wrongPicks: { one: 'erreur', other: 'erreurs' },
    average: 'en moyenne',
    fastest: 'au mieux',
    again: 'Rejouer',
    resume: 'Reprendre ta course',
    rankings: 'Classement',
    challenge: 'Lancer un défi',
    matchByMatch: 'Paire par paire',
    slowest: 'La plus lente\u00a0: {symbol}, {time}',
    match: 'Paire {n}\u00a0: {symbol}, {time}',
    missed: 'Erreurs\u00a0: {symbols}',
    notSaved: {
      full: 'Ce résultat n’est pas enregistré\u00a0: le stockage du navigateur est plein. Les anciens sont toujours là.',
      blocked: 'Ce résultat n’est pas enregistré\u00a0: le navigateur bloque le stockage.',
      newer:
        'Ce résultat n’est pas enregistré\u00a0: tes résultats viennent d’une version plus récente du site. Recharge la page avec Internet pour la mettre à jour.',
      elsewhere: 'Ce résultat n’est pas enregistré dans ce navigateur.',
    },
  },

  rename: {
    open: 'Changer le nom',
    whose: 'À qui est ce résultat\u00a0?',
    effect: '{time} comptera pour {name}.',
    taken: '{name} a aussi joué ces cartes. Seul le premier des deux essais comptera.',
    name: 'Nom',
    save: 'Enregistrer',
    cancel: 'Annuler',
  },

  rankings: {
    title: 'Classement',
    description: 'Les dix meilleurs temps de chaque longueur, gardés dans ce navigateur.',
    flawless: 'Sans faute',
    bestOnly: 'Un temps par nom',
    place: 'Place',
    name: 'Nom, date',
    time: 'Temps',
    wrong: 'Erreurs',
    empty: 'Pas encore de temps. La première place t’attend.',
    noFlawless: 'Pas encore de course sans faute. Regarde d’abord, touche ensuite.',
  },

  stats: {
    title: 'Statistiques',
    description: 'Tes temps, ta précision et les symboles qui te ralentissent.',
    name: 'Nom',
    runs: { one: 'course', other: 'courses' },
    personalBest: 'ton record',
    form: 'moyenne des 5 dernières',
    meanSoFar: 'en moyenne',
    accuracy: 'de réussite',
    times: 'Temps',
    chart:
      'Graphique du temps de chaque course, avec le record du moment. Les nombres sont dans le tableau ci-dessous.',
    run: 'Course',
    date: 'Date',
    time: 'Temps',
    best: 'Record',
    bestSoFar: 'Record du moment',
    beyond: 'Hors du graphique',
    showTable: 'Voir le tableau',
    showMore: 'Voir les courses d’avant',
    hideTable: 'Cacher le tableau',
    slowest: 'Symboles les plus lents',
    symbol: 'Symbole',
    median: 'Médiane',
    found: 'Trouvé',
    recent:
      'Sur tes {runs} dernières courses au plus, parmi les symboles trouvés au moins {times} fois.',
    tooFew:
      'Un symbole apparaît ici quand tu l’as trouvé {times} fois. Fais encore quelques courses.',
    drill: 'Les travailler',
    rename: 'Renommer ou réunir',
    renameHint: 'Écris un nouveau nom, ou celui d’un autre joueur pour réunir les deux.',
    renameEffect: 'Tous les résultats sous le nom {old} prennent le nom {name}.',
    mergeEffect:
      'Tous les résultats sous les noms {old} et {name} sont réunis. On ne pourra plus les séparer.',
    merge: 'Réunir',
    empty:
      'Pas encore de course de cette longueur. Seules les courses classées comptent ici, pas les cartes du jour, les défis ni l’entraînement.',
  },
} satisfies typeof en;
