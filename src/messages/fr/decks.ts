import type en from '../en/decks.ts';

export default {
  decks: {
    deck: 'Paquet',
    spoken: 'Langue pour dire les mots comme «\u00a0{word}\u00a0»',
    silent: 'Ne pas les dire',
    choose: 'Choisis un paquet',
    topic: {
      words: 'Mots en',
      pictures: 'Images seules',
      againstPictures: 'Images',
      against: 'À associer à',
      mix: 'Mélanger avec',
      another: 'Un thème…',
      remove: 'Enlever {topic}',
      articles: 'Avec les articles',
    },
    builtIn: 'Les symboles du jeu',
    symbols: 'Symboles par carte',
    unnamed: 'Paquet sans nom',
    make: 'Crée ton paquet',
    photo: 'Photo {n}',
    lost: 'Photos absentes de cet appareil, remplacées par des numéros\u00a0: {list}.',
    size: { one: '{n} élément, {size} par carte', other: '{n} éléments, {size} par carte' },
    cannotBeSent: 'Pas de paquet avec photos dans un salon\u00a0: elles restent sur cet appareil.',
    tooAlike:
      'Trop d’éléments de ce paquet se ressemblent pour jouer avec une carte au milieu. Ajoute deux éléments, ou joue en duel.',
    refused: {
      noTopic: 'L’imagier n’a pas ce thème ou cette langue.',
      missing: 'Ce paquet n’est pas sur cet appareil, ou n’est pas fini. Choisis-en un autre.',
      damaged: 'Le lien de ce paquet est coupé ou modifié. Redemande-le.',
      newer:
        'Ce paquet vient d’une version plus récente du site. Recharge la page avec Internet pour la mettre à jour.',
    },
  },

  practice: {
    title: 'Entraînement',
    pictures: {
      title: 'S’entraîner en images',
      holds: 'Sans chrono, sans lecture. Pour les petits.',
    },
    description: 'Sans chrono\u00a0: pour les petits, pour apprendre des mots et pour s’échauffer.',
    pitch:
      'Ni chrono ni classement. Prends ton temps, et découvre le nom de chaque symbole trouvé.',
    find: 'Trouve ce qui est sur les deux cartes',
    found: 'Paires',
    hint: 'Indice',
    leave: 'Quitter',
    allFound: 'Tu as tout trouvé\u00a0!',
    someFound: { one: 'Tu en as trouvé {n}\u00a0!', other: 'Tu en as trouvé {n}\u00a0!' },
    score: '{n} sur {total}',
    comeBack: 'Un élément est acquis quand tu le trouves du premier coup, deux jours différents.',
    firstPress: 'du premier coup',
    missed: 'À regarder encore',
    those: { one: 'Revoir celui-ci', other: 'Revoir les {n}' },
    name: 'Ton nom (si tu veux)',
    dueDecks: 'Paquets à revoir',
    again: 'Rejouer',
    done: 'Terminer',
    resume: 'Reprendre l’entraînement',
    replace: {
      title: 'Recommencer\u00a0?',
      body: 'Un entraînement est en cours\u00a0: {done} sur {total}. Si tu en lances un autre, il s’arrête.',
      yes: 'Recommencer',
      no: 'Le garder',
    },
  },

  learning: {
    stages: { known: 'Acquis', shaky: 'Fragile', new: 'Nouveau' },
    list: 'Tous les éléments',
    listOf: 'Ce que sait {name}',
    due: { one: '{n} à revoir', other: '{n} à revoir' },
    dueNow: 'à revoir',
    dueIn: { one: 'à revoir dans {n} jour', other: 'à revoir dans {n} jours' },
    reset: {
      title: 'Repartir de zéro\u00a0?',
      body: 'Tous les éléments de «\u00a0{deck}\u00a0» redeviennent nouveaux pour {name}. Le paquet, lui, reste.',
      yes: 'Repartir de zéro',
      no: 'Tout garder',
    },
  },

  print: {
    title: 'Imprimer des cartes',
    description: 'N’importe quel paquet en cartes rondes ou carrées, à imprimer et à découper.',
    sheets: { one: '{cards} sur {n} page', other: '{cards} sur {n} pages' },
    advice:
      'Imprime en A4 ou Letter à 100\u00a0%, sur du papier épais si tu peux. Chaque carte fait {size}\u00a0mm de large. Avec de grandes marges, il faut plus de pages.',
    shape: 'Forme',
    shapes: { round: 'Rondes', square: 'Carrées' },
    size: 'Taille',
    sizes: { 85: 'Grande', 60: 'Petite' },
    takes: { one: '{n} page', other: '{n} pages' },
    andRules: '{cards} et les jeux',
    pack: 'Lot {n}',
    packs: {
      one: 'Toute la liste tient dans un lot.',
      other:
        'La liste est répartie en {n} lots. Chaque carte indique son lot\u00a0: joue avec un seul lot à la fois.',
    },
    withLines: 'Traits de coupe',
    withRules: 'Ajouter une page avec trois jeux',
    rules: {
      title: 'Trois jeux autour d’une table',
      always:
        'Deux cartes ont toujours une seule chose en commun. Sa taille peut changer, ou bien c’est un mot sur une carte et son sens sur l’autre. Nomme cette chose à voix haute. Tout le monde cherche en même temps.',
      games: [
        {
          name: 'Récolte',
          players: 'De deux à huit joueurs',
          how: 'Donnez une carte à chaque joueur, et posez le reste en pile au milieu, face visible. Si tu nommes avant les autres ce que ta carte a en commun avec celle de la pile, prends-la et pose-la sur la tienne. C’est ta nouvelle carte. Quand la pile est vide, celui qui a le plus de cartes gagne.',
        },
        {
          name: 'Défausse',
          players: 'De deux à six joueurs',
          how: 'Posez une carte au milieu, et partagez le reste à parts égales. Tiens ta pile face visible. Nomme ce que ta carte du dessus a en commun avec celle du milieu, et pose-la dessus. Tu n’as plus de cartes avant les autres\u00a0? Tu gagnes. Pour équilibrer, donnez-en un peu plus aux plus rapides.',
        },
        {
          name: 'En équipe',
          players: 'En solo ou ensemble, parfait pour les petits',
          how: 'Donnez une carte à chaque joueur, et posez le reste en pile au milieu, face visible. Lancez une chanson ou un sablier. Quand tout le monde a nommé ce que sa carte a en commun avec celle de la pile, l’un de vous la prend comme nouvelle carte, à tour de rôle. Aidez-vous\u00a0! Comptez les cartes prises à temps, puis essayez de faire mieux.',
        },
      ],
    },
    print: 'Imprimer',
    preview: 'Les pages de cartes, comme elles seront imprimées',
  },
} satisfies typeof en;
