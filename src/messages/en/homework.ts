import { forms } from '../plural.ts';

export default {
  clock: {
    title: 'Against the clock',
    description: 'Any deck as a timed run, with a best time to beat and a link for a friend.',
    resume: 'Resume the run against the clock',
    pitch: 'Matches to find: {n}. No item comes twice.',
    bestTimes: 'Best times',
    firstTime: 'A time to beat!',
    newBest: 'New best!',
    yourBest: 'is your best',
    onYourBest: 'on your best',
    challenge: 'Challenge a friend',
    photos: 'Photos stay on this device, so this run has no challenge link.',
  },

  setting: {
    open: 'Set as homework',
    title: 'Homework',
    how: 'How pupils play',
    kinds: { practice: 'Practice', clock: 'Against the clock' },
    speech: 'Languages for reading aloud',
    titleField: 'Title (optional)',
    send: 'Send the link',
    text: 'Homework: {title}',
    replies: 'Pupils send a link back. Open it, or paste the whole chat into Reports.',
    reports: 'Reports',
    earlier: 'You set this before. Its hand-ins all go into one report.',
    anew: 'Set it anew, for another class',
    photos:
      'Homework travels in a link, and photos stay on this device. Take the photos out, or give those items a drawing or a word.',
    unsaved:
      'The link works, but this device could not save the homework. Keep the link: opening it later brings the report back.',
  },

  sending: {
    asText: 'The link as text',
    large: 'Show large',
    print: 'Print',
    dense: 'A long list makes a dense code. Show it large or print it, so that phones can read it.',
    noCode:
      'This list is too long for a QR code: its link has more letters than a code can hold. Send the link.',
    long: 'This list is too long for a QR code, and some messengers would cut its link. Send it by email or on your learning platform.',
  },

  homework: {
    title: 'Homework',
    description: 'Play your homework, and hand it in with a link. It needs no account.',
    refusals: {
      missing: 'This address holds no homework. Open the link from your teacher.',
      damaged: 'This homework link was cut short or altered. Ask your teacher to send it again.',
      newer: 'This homework comes from a newer release. Reload while online to update.',
    },
    items: forms({ one: '{n} item', other: '{n} items' }),
    rounds: forms({ one: '{n} round', other: '{n} rounds' }),
    kinds: { practice: 'no clock', clock: 'against the clock' },
    rule: 'Press what is on both cards.',
    name: 'Your name',
    needsName: 'Give your name first, so that your teacher knows whose homework this is.',
    begun: '{name} has begun, and goes on from there.',
    finished: '{name} has finished. Playing again is try {n}.',
    showResult: 'Show try {n}, to hand it in',
    waited: forms({
      one: '{n} hand-in was waiting for this homework, and is now in its report.',
      other: '{n} hand-ins were waiting for this homework, and are now in its report.',
    }),
    report: 'Open the report',
    stakes: {
      leave: 'Finished rounds are kept. Playing this one again counts as a further try.',
      restart: 'This round begins again, and that counts as a further try.',
    },
    tryNumber: 'try {n}',
    nextRound: 'Start round {n} of {total}',
    later: 'Later',
    back: 'Back',
    renamed: 'It will be handed in as the work of {name}.',
    handIn: 'Hand in',
    handedIn: 'It’s handed in',
    howToHandIn:
      'Send the link to your teacher, or let them scan the code. It holds your name, your time, the try and what you missed.',
    send: 'Send to your teacher',
    from: 'Homework: {name}',
  },
};
