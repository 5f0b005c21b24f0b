import type en from '../en/homework.ts';

export default {
  clock: {
    title: 'Contre la montre',
    description: 'Une course avec n’importe quel paquet, un record à battre et un lien à envoyer.',
    resume: 'Reprendre la course contre la montre',
    pitch: 'Paires à trouver\u00a0: {n}. Aucun élément ne revient.',
    bestTimes: 'Meilleurs temps',
    firstTime: 'Un temps à battre\u00a0!',
    newBest: 'Nouveau record\u00a0!',
    yourBest: 'c’est ton record',
    onYourBest: 'sur ton record',
    challenge: 'Lancer un défi',
    photos: 'Les photos restent sur cet appareil\u00a0: cette course n’a donc pas de lien de défi.',
  },

  setting: {
    open: 'Donner en devoir',
    title: 'Devoir',
    how: 'Comment jouent les élèves',
    kinds: { practice: 'Entraînement', clock: 'Contre la montre' },
    speech: 'Langues de lecture à voix haute',
    titleField: 'Titre (facultatif)',
    send: 'Envoyer le lien',
    text: 'Devoir\u00a0: {title}',
    replies: 'Les élèves renvoient un lien. Ouvre-le, ou colle toute la discussion dans Bilans.',
    reports: 'Bilans',
    earlier: 'Tu as déjà donné ce devoir. Toutes ses copies vont dans le même bilan.',
    anew: 'Le redonner à une autre classe',
    photos:
      'Un devoir voyage dans un lien, et les photos restent sur cet appareil. Retire-les, ou donne un dessin ou un mot à ces éléments.',
    unsaved:
      'Le lien marche, mais cet appareil n’a pas pu enregistrer le devoir. Garde le lien\u00a0: en l’ouvrant plus tard, tu retrouveras le bilan.',
  },

  sending: {
    asText: 'Le lien en texte',
    large: 'Voir en grand',
    print: 'Imprimer',
    dense:
      'Une longue liste donne un code serré. Montre-le en grand ou imprime-le, pour que les téléphones le lisent.',
    noCode:
      'Cette liste est trop longue pour un code QR\u00a0: son lien n’y tient pas. Envoie le lien.',
    long: 'Cette liste est trop longue pour un code QR, et certaines messageries couperaient son lien. Envoie-le par e-mail ou sur la plateforme de l’école.',
  },

  homework: {
    title: 'Devoir',
    description: 'Fais ton devoir en jouant, et rends-le avec un lien. Pas besoin de compte.',
    refusals: {
      missing: 'Il n’y a pas de devoir à cette adresse. Ouvre le lien de ton ou ta prof.',
      damaged: 'Le lien de ce devoir est coupé ou modifié. Redemande-le à ton ou ta prof.',
      newer:
        'Ce devoir vient d’une version plus récente du site. Recharge la page avec Internet pour la mettre à jour.',
    },
    items: { one: '{n} élément', other: '{n} éléments' },
    rounds: { one: '{n} manche', other: '{n} manches' },
    kinds: { practice: 'sans chrono', clock: 'contre la montre' },
    rule: 'Touche ce qui est sur les deux cartes.',
    name: 'Ton nom',
    needsName: 'Écris d’abord ton nom, pour qu’on sache à qui est ce devoir.',
    begun: '{name} a déjà commencé, et reprend au même endroit.',
    finished: '{name} a fini. Rejouer comptera comme essai {n}.',
    showResult: 'Voir l’essai {n}, pour le rendre',
    waited: {
      one: '{n} copie attendait ce devoir. Elle est maintenant dans son bilan.',
      other: '{n} copies attendaient ce devoir. Elles sont maintenant dans son bilan.',
    },
    report: 'Ouvrir le bilan',
    stakes: {
      leave: 'Les manches finies sont gardées. Rejouer celle-ci compte comme un essai de plus.',
      restart: 'Cette manche recommence, et cela compte comme un essai de plus.',
    },
    tryNumber: 'essai {n}',
    nextRound: 'Jouer la manche {n} sur {total}',
    later: 'Plus tard',
    back: 'Retour',
    renamed: 'Le devoir sera rendu sous le nom {name}.',
    handIn: 'Rendre',
    handedIn: 'C’est rendu',
    howToHandIn:
      'Envoie le lien à ton ou ta prof, ou fais-lui scanner le code. Il contient ton nom, ton temps, l’essai et ce que tu as raté.',
    send: 'Envoyer mon devoir',
    from: 'Devoir\u00a0: {name}',
  },
} satisfies typeof en;
