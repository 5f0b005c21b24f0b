import { forms } from '../plural.ts';

export default {
  site: {
    siteName: 'Recognizer',
    language: 'Language',
    /** Shown on another language's menu, so it names its own language. */
    offer: 'Play in English',
    needsConnection: 'A new language needs a connection once.',
    previewAlt: 'Two round cards of bright symbols, with the one they share ringed',
    needsScript: 'This page needs JavaScript. Turn it on and reload. The help reads without it.',
    tooOld:
      'This browser is too old for these games. They need Safari 16 (iOS 16), Chrome 111, Firefox 121, Samsung Internet 22 or later.',
    failure: {
      title: 'Something went wrong',
      body: 'Part of this page did not load or stopped working. Your saved results are safe.',
      reload: 'Reload',
    },
    notFound: {
      title: 'No match',
      body: 'There is no page at this address.',
      action: 'Go to the menu',
    },
  },

  common: {
    menu: 'Menu',
    help: 'Help',
    dismiss: 'Dismiss',
    comma: ', ',
    nameFull: 'A name has at most 24 characters.',
    // A message, because a page's first use of `Intl` costs a slow phone a tenth of a second.
    decimalMark: '.',
  },

  storage: {
    blocked: 'This browser has blocked storage. You can play, but nothing will be kept.',
    full: 'This browser’s storage is full, so the latest change was not saved. Nothing older is lost.',
    newer:
      'Some saved data comes from a newer release and is left as it is. Reload while online to update. Until then, changes to it are not saved.',
    damaged:
      'Some saved data was damaged. What could be read is still here, and the original was set aside: a backup includes it.',
  },

  share: {
    copied: 'Copied. Paste it into a message.',
    copy: 'Copy the link',
    code: 'QR code',
    scan: 'Scan with a phone’s camera',
    close: 'Close',
    copyByHand: 'This browser could not share or copy. Copy the text below.',
  },

  settings: {
    title: 'Settings',
    description: 'Sound, motion, theme, language, backups and installing.',
    language: 'Language',
    options: {
      title: 'Look and sound',
      sound: 'Sound',
      soundHint: 'An iPhone’s silent switch mutes it.',
      motion: 'Reduced motion',
      motionHint: 'Follows your device until you choose.',
      reminder: 'Reminder',
      reminderHint: 'One line on what to do, during a run.',
      pace: 'Pace marker',
      paceHint: 'Shows where your best run was by now.',
      quickRestart: 'Restart without asking',
      quickRestartHint: 'R deals again at once. The daily deal and challenges still ask.',
      theme: 'Theme',
      themes: { system: 'System', light: 'Light', dark: 'Dark' },
    },
    data: {
      title: 'Your data',
      where:
        'Results stay in this browser. A backup is one file that carries them to another; importing adds to what is here.',
      safari:
        'Safari deletes a site’s data after seven days without a visit, unless the site is installed. On an iPhone or iPad the installed app starts with storage of its own: export here, then import there.',
      export: 'Export a backup',
      import: 'Import a backup',
      added: forms({ one: 'Imported {n} new result.', other: 'Imported {n} new results.' }),
      classwork: forms({
        one: '{n} entry for homework, reports or practice was added.',
        other: '{n} entries for homework, reports or practice were added.',
      }),
      nothingNew: 'Imported. The backup held no new results.',
      bad: forms({
        one: '{n} damaged entry was repaired or left out.',
        other: '{n} damaged entries were repaired or left out.',
      }),
      unknown: forms({
        one: '{n} part of the file is unknown here and was left out.',
        other: '{n} parts of the file are unknown here and were left out.',
      }),
      imported: 'Imported.',
      overLimit: forms({
        one: '{n} Match & Dash score is too low for the top scores.',
        other: '{n} Match & Dash scores are too low for the top scores.',
      }),
      decks: forms({ one: '{n} deck was added.', other: '{n} decks were added.' }),
      decksUpdated: forms({
        one: '{n} deck was brought up to date.',
        other: '{n} decks were brought up to date.',
      }),
      decksAwaiting: forms({
        one: '{n} deck differs from the one here. Both copies are kept until you choose.',
        other: '{n} decks differ from those here. All copies are kept until you choose.',
      }),
      gamesAwaiting: forms({
        one: '{n} game on the score pad has copies that differ. They are kept until you choose.',
        other:
          '{n} games on the score pad have copies that differ. They are kept until you choose.',
      }),
      missingPhotos: forms({
        one: '{n} photo is no longer on this device, so the backup lacks it. Its deck says which.',
        other:
          '{n} photos are no longer on this device, so the backup lacks them. Their decks say which.',
      }),
      compareDecks: 'Compare the decks',
      compareGames: 'Compare the games',
      decksOverLimit: forms({
        one: '{n} deck was left out: there is room for 100 decks and 1,000 photos.',
        other: '{n} decks were left out: there is room for 100 decks and 1,000 photos.',
      }),
      lostPhotos: forms({
        one: '{n} photo is damaged or missing in the file.',
        other: '{n} photos are damaged or missing in the file.',
      }),
      refusals: {
        large: 'This file is too large: a backup is at most 200 MB.',
        empty: 'This file is empty.',
        unreadable: 'This file cannot be read as a backup: it is cut short, damaged or not JSON.',
        foreign: 'This file is not a Recognizer backup.',
        newerFile:
          'This backup comes from a newer release. Reload while online to update, then try again.',
        newer:
          'The data here comes from a newer release. Reload while online to update, then try again.',
        full: 'This browser’s storage is too full for the backup.',
        blocked: 'This browser has blocked storage.',
      },
      unchanged: 'Nothing was changed.',
      clear: 'Clear all data',
      cleared: 'All data was cleared.',
      question: {
        title: 'Clear all data?',
        body: 'The results, rankings and settings of all three games, and your own decks, will be deleted from this browser. Only a backup can bring them back.',
        yes: 'Delete everything',
        no: 'Keep it',
      },
    },
    install: {
      title: 'Play offline',
      copy: {
        checking: 'Checking the offline copy…',
        saving: 'Saving the offline copy…',
        ready: 'Ready to play offline.',
        incomplete: 'The offline copy is not complete.',
        unavailable: 'No offline copy can be kept here.',
      },
      offline:
        'With a complete copy on this device, every game works without a connection. Each visit online saves what is missing, though not over plain HTTP or in some private windows. Installed, the site also gets its own icon and the whole screen.',
      how: 'On an iPhone or iPad, tap Share in Safari, then Add to Home Screen. Other browsers have Install in their menu.',
      install: 'Install',
      installed: 'The app is installed.',
    },
  },
};
