import type en from '../en/site.ts';

export default {
  site: {
    siteName: 'Recognizer',
    language: 'Langue',
    offer: 'Jouer en français',
    needsConnection: 'Pour une nouvelle langue, il faut se connecter une fois.',
    previewAlt: 'Deux cartes rondes aux symboles colorés, avec leur symbole commun entouré',
    needsScript:
      'Cette page a besoin de JavaScript. Active-le et recharge. L’aide se lit sans lui.',
    tooOld:
      'Ce navigateur est trop ancien pour ces jeux. Il faut au moins Safari 16 (iOS 16), Chrome 111, Firefox 121 ou Samsung Internet 22.',
    failure: {
      title: 'Oups, un problème',
      body: 'Une partie de cette page ne s’est pas chargée ou ne marche plus. Tes résultats enregistrés sont à l’abri.',
      reload: 'Recharger',
    },
    notFound: {
      title: 'Pas de paire',
      body: 'Il n’y a pas de page à cette adresse.',
      action: 'Aller au menu',
    },
  },

  common: {
    menu: 'Menu',
    help: 'Aide',
    dismiss: 'Fermer',
    comma: ', ',
    nameFull: 'Un nom a 24 caractères au plus.',
    decimalMark: ',',
  },

  storage: {
    blocked: 'Ce navigateur bloque le stockage. Tu peux jouer, mais rien ne sera gardé.',
    full: 'Le stockage de ce navigateur est plein\u00a0: le dernier changement n’est pas enregistré. Le reste est toujours là.',
    newer:
      'Certaines données viennent d’une version plus récente du site et restent comme elles sont. Recharge la page avec Internet pour la mettre à jour. D’ici là, leurs changements ne sont pas enregistrés.',
    damaged:
      'Certaines données étaient abîmées. Ce qui était lisible est toujours là, et l’original est mis de côté\u00a0: il sera dans la sauvegarde.',
  },

  share: {
    copied: 'Copié. Colle-le dans un message.',
    copy: 'Copier le lien',
    code: 'Code QR',
    scan: 'À scanner avec un téléphone',
    close: 'Fermer',
    copyByHand: 'Ce navigateur n’a pu ni partager ni copier. Copie le texte ci-dessous.',
  },

  settings: {
    title: 'Réglages',
    description: 'Son, animations, thème, langue, sauvegardes et installation.',
    language: 'Langue',
    options: {
      title: 'Image et son',
      sound: 'Son',
      soundHint: 'Le mode silencieux d’un iPhone le coupe.',
      motion: 'Moins d’animations',
      motionHint: 'Au départ, c’est réglé comme ton appareil.',
      reminder: 'Rappel',
      reminderHint: 'Une ligne qui dit quoi faire, pendant la course.',
      pace: 'Repère de rythme',
      paceHint: 'Montre où en était ta meilleure course.',
      quickRestart: 'Relancer sans demander',
      quickRestartHint:
        'La touche R relance aussitôt. Les cartes du jour et les défis demandent quand même.',
      theme: 'Thème',
      themes: { system: 'Auto', light: 'Clair', dark: 'Sombre' },
    },
    data: {
      title: 'Tes données',
      where:
        'Les résultats restent dans ce navigateur. Une sauvegarde est un fichier qui les emporte dans un autre. Quand tu l’importes, elle s’ajoute à ce qui est déjà là.',
      safari:
        'Safari efface les données d’un site après sept jours sans visite, sauf s’il est installé. Sur iPhone ou iPad, l’appli installée a son propre stockage\u00a0: exporte ici, puis importe là-bas.',
      export: 'Exporter une sauvegarde',
      import: 'Importer une sauvegarde',
      added: { one: '{n} nouveau résultat importé.', other: '{n} nouveaux résultats importés.' },
      classwork: {
        one: '{n} entrée de devoir, de bilan ou d’entraînement a été ajoutée.',
        other: '{n} entrées de devoir, de bilan ou d’entraînement ont été ajoutées.',
      },
      nothingNew: 'C’est importé. La sauvegarde n’avait aucun nouveau résultat.',
      bad: {
        one: '{n} entrée abîmée a été réparée ou laissée de côté.',
        other: '{n} entrées abîmées ont été réparées ou laissées de côté.',
      },
      unknown: {
        one: '{n} morceau du fichier, inconnu ici, a été laissé de côté.',
        other: '{n} morceaux du fichier, inconnus ici, ont été laissés de côté.',
      },
      imported: 'C’est importé.',
      overLimit: {
        one: '{n} score de Match & Dash est trop bas pour les meilleurs scores.',
        other: '{n} scores de Match & Dash sont trop bas pour les meilleurs scores.',
      },
      decks: { one: '{n} paquet a été ajouté.', other: '{n} paquets ont été ajoutés.' },
      decksUpdated: {
        one: '{n} paquet a été mis à jour.',
        other: '{n} paquets ont été mis à jour.',
      },
      decksAwaiting: {
        one: '{n} paquet est différent de celui d’ici. Les deux versions sont gardées jusqu’à ton choix.',
        other:
          '{n} paquets sont différents de ceux d’ici. Toutes les versions sont gardées jusqu’à ton choix.',
      },
      gamesAwaiting: {
        one: '{n} partie du carnet a des versions différentes. Elles sont gardées jusqu’à ton choix.',
        other:
          '{n} parties du carnet ont des versions différentes. Elles sont gardées jusqu’à ton choix.',
      },
      missingPhotos: {
        one: '{n} photo n’est plus sur cet appareil, et manque donc dans la sauvegarde. Son paquet dit laquelle.',
        other:
          '{n} photos ne sont plus sur cet appareil, et manquent donc dans la sauvegarde. Leurs paquets disent lesquelles.',
      },
      compareDecks: 'Comparer les paquets',
      compareGames: 'Comparer les parties',
      decksOverLimit: {
        one: '{n} paquet a été laissé de côté\u00a0: il y a de la place pour 100 paquets et 1\u00a0000 photos.',
        other:
          '{n} paquets ont été laissés de côté\u00a0: il y a de la place pour 100 paquets et 1\u00a0000 photos.',
      },
      lostPhotos: {
        one: '{n} photo est abîmée ou manque dans le fichier.',
        other: '{n} photos sont abîmées ou manquent dans le fichier.',
      },
      refusals: {
        large: 'Ce fichier est trop gros\u00a0: une sauvegarde fait 200\u00a0Mo au plus.',
        empty: 'Ce fichier est vide.',
        unreadable:
          'Impossible de lire cette sauvegarde\u00a0: le fichier est coupé, abîmé, ou n’est pas du JSON.',
        foreign: 'Ce fichier n’est pas une sauvegarde de Recognizer.',
        newerFile:
          'Cette sauvegarde vient d’une version plus récente du site. Recharge la page avec Internet pour la mettre à jour, puis réessaie.',
        newer:
          'Les données d’ici viennent d’une version plus récente du site. Recharge la page avec Internet pour la mettre à jour, puis réessaie.',
        full: 'Le stockage de ce navigateur est trop plein pour la sauvegarde.',
        blocked: 'Ce navigateur bloque le stockage.',
      },
      unchanged: 'Rien n’a changé.',
      clear: 'Effacer toutes les données',
      cleared: 'Toutes les données sont effacées.',
      question: {
        title: 'Effacer toutes les données\u00a0?',
        body: 'Les résultats, les classements et les réglages des trois jeux, ainsi que tes paquets, seront effacés de ce navigateur. Seule une sauvegarde pourra les ramener.',
        yes: 'Tout effacer',
        no: 'Tout garder',
      },
    },
    install: {
      title: 'Jouer hors ligne',
      copy: {
        checking: 'Vérification de la copie hors ligne…',
        saving: 'Enregistrement de la copie hors ligne…',
        ready: 'Tu peux jouer hors ligne.',
        incomplete: 'La copie hors ligne n’est pas complète.',
        unavailable: 'Impossible de garder une copie hors ligne ici.',
      },
      offline:
        'Avec une copie complète sur cet appareil, tous les jeux marchent sans connexion. Chaque visite en ligne enregistre ce qui manque, sauf en simple HTTP et dans certaines fenêtres privées. Une fois installé, le site a aussi son icône et tout l’écran.',
      how: 'Sur iPhone ou iPad, touche Partager dans Safari, puis Sur l’écran d’accueil. Les autres navigateurs ont Installer dans leur menu.',
      install: 'Installer',
      installed: 'L’appli est installée.',
    },
  },
} satisfies typeof en;
