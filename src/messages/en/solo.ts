import { forms, ordinalForms } from '../plural.ts';

export default {
  words: {
    player: 'Player',
    cards: forms({ one: '{n} card', other: '{n} cards' }),
    place: ordinalForms({ one: '{n}st', two: '{n}nd', few: '{n}rd', other: '{n}th' }),
    seconds: '{n}\u00a0s',
    size: 'Size',
    pair: 'Two cards, with their one shared symbol ringed: {symbol}',
    start: 'Start',
    play: 'Play a run',
    boast: '{cards} in {time} on Recognizer. Can you beat that?',
    practiceBoast: '{cards} in {time} on Recognizer, in a practice run. Can you beat that?',
  },

  menu: {
    description:
      'Two round cards, one symbol in common, a running clock. Free, and it works offline.',
    help: 'Help',
    rankings: 'Rankings',
    settings: 'Settings',
    more: 'More games',
    ways: {
      together: { title: 'Together', holds: 'With friends, or against the computer' },
      learn: { title: 'Learn', holds: 'Pictures, words and homework' },
      today: { title: 'Today', holds: 'The same cards for everyone' },
    },
    rival: 'Next: {name}',
    due: forms({ one: '{n} due', other: '{n} due' }),
    streak: forms({ one: '{n}-day streak', other: '{n}-day streak' }),
    played: 'Played today.',
    newDeal: 'New cards!',
    homework: { resume: 'Resume the homework', handIn: 'Hand in the homework' },
    lesson: {
      rule: 'One symbol is on both cards. Tap it!',
      wrong: 'Only one card has that: {symbol}. Tap the ringed symbol, which both have.',
      right: 'Yes, both have it: {symbol}! Now find the next one yourself.',
      done: 'That is the whole game. Press Start, and race the clock!',
    },
  },

  board: {
    current: 'Your card',
    next: 'Next card',
    wrong: 'Not that one',
  },

  run: {
    timer: { time: 'Time', matches: 'Matches', count: '{done}/{total} · {left} left' },
    controls: {
      reminder: 'Press the symbol that is on both cards.',
      whose: '{name} is playing.',
      leave: {
        label: 'Leave',
        title: 'Leave this run?',
        body: 'It will not be saved. The clock is still running.',
        yes: 'Give up',
        no: 'Keep playing',
      },
      restart: {
        label: 'Restart',
        title: 'Restart this run?',
        body: 'You get new cards, and this run is not saved. The clock is still running.',
        yes: 'Deal again',
        no: 'Keep playing',
      },
    },
    firstTry: {
      name: 'Your name (optional)',
      question: 'Is that you?',
      listed: '{name} is in this table already. If that is you, this run is practice.',
      seen: 'These cards have been played on this device, by {name}. If that was you, this run is practice.',
      yes: 'Yes, that’s me',
      yesAs: 'Yes, I’m {name}',
      no: 'No, it’s my first try',
    },
    endings: {
      lapsed: 'This run lay untouched for an hour, so it counts as given up.',
      elsewhere: 'This run was finished or given up in another tab.',
      gone: 'That run is over: it was finished, given up, or untouched for an hour.',
    },
  },

  ranked: {
    title: 'Play',
    description: 'Find the symbol that two cards share, against the clock.',
    resume: 'Resume your run',
    start: {
      pitch: 'Two cards share one symbol. How fast can you find it?',
      name: 'Your name (optional)',
      size: 'Cards in the run',
      sizes: { 10: 'Short', 20: 'Medium', 50: 'Long' },
      best: 'best {time}',
      start: 'Start',
      replace: {
        title: 'Give up the run?',
        body: 'A run is still under way, with its clock running. A new one ends it.',
        bodyNaming:
          'A run by {name} is still under way, with its clock running. A new one ends it.',
        yes: 'New run',
        no: 'Keep it',
      },
    },
    badAddress: {
      cards:
        'This link asks for a number of cards that the game does not deal. A run has 10, 20 or 50 cards.',
      seed: 'This link’s seed is not valid. A seed is a whole number from 0 to 4294967295.',
      deal: 'This link asks for a deal version that this release does not know. Reload while online to update.',
    },
    result: {
      newBest: 'New best!',
      newFlawlessBest: 'Flawless best!',
      flawlessBest: 'flawless best',
      inTopTen: 'in the top ten',
      onBest: 'behind your best',
      onOldBest: 'on your old best',
      firstTime: 'personal best',
      replay: 'Not ranked: a deal from a given seed can be learned.',
      bands: {
        label: 'Your pace, by the time for a match',
        under: 'under {time}',
        slower: 'unhurried',
        names: {
          turtle: 'Turtle',
          bicycle: 'Cyclist',
          rocket: 'Rocket',
          'lightning-bolt': 'Lightning',
        },
      },
      change: {
        open: 'Change the name, or remove this result',
        remove: 'Remove this result',
        question: {
          title: 'Remove this result?',
          body: '{time} by {name} leaves the rankings and the statistics for good.',
          yes: 'Remove',
          no: 'Keep it',
        },
      },
    },
  },

  daily: {
    title: 'Daily deal',
    description: 'Twenty cards, the same for everyone today.',
    firstCounts: 'Your first attempt counts. Leaving or restarting uses it up.',
    counted: 'Your time today is {time}. Further runs are practice.',
    usedUp: 'Today’s attempt is used up. A practice run still keeps your streak.',
    unranked: 'The daily deal is kept apart from the rankings.',
    wasPractice: 'This was practice: only the day’s first attempt counts.',
    streak: forms({ one: 'Streak: {n} day', other: 'Streak: {n} days' }),
    streakDays: forms({ one: 'day in a row', other: 'days in a row' }),
    streakRule: 'Finish a run each day to keep it going.',
    share: 'Share today’s time',
    shareOfDate: 'Share your time of {date}',
    dealOfDate: 'This is the daily deal of {date}.',
    shareText: 'Recognizer daily deal, {date}: {time}',
    stakes: {
      leave: 'If this is today’s first attempt, leaving uses it up. The clock is still running.',
      restart: 'You get the same cards again, as practice. The clock is still running.',
    },
    resume: 'Resume the daily deal',
  },

  challenge: {
    title: 'Challenge',
    description: 'A friend has set a time. Play the same cards and beat it.',
    challenges: '{name} challenges you',
    practiceTime: 'A practice time, set with cards already seen.',
    pitch:
      'Play the same {cards}, and find the one symbol that each pair shares. A marker on the progress bar shows the pace to beat.',
    refusals: {
      missing: 'This link holds no challenge. Ask your friend to send it again.',
      damaged:
        'This challenge link was cut short or altered, so its cards cannot be dealt. Ask your friend to send it again.',
      newer: 'This challenge comes from a newer release. Reload while online to update.',
    },
    stakes: {
      leave: 'Only your first try counts, and leaving uses it up. The clock is still running.',
      restart: 'You get the same cards again, as practice. The clock is still running.',
    },
    willBePractice: 'You have seen these cards, so another run is practice.',
    willBeAttempt: 'Playing it is your attempt for the day.',
    dailyToday: 'This is today’s daily deal.',
    dailyOfDate: 'This is the daily deal of {date}.',
    wasPractice: 'This was practice: only your first try counts.',
    outcomes: {
      won: 'You win!',
      lost: 'Not this time',
      tied: 'Dead heat!',
      practice: 'Practice run',
    },
    replied: '{name} has played your cards',
    standings: {
      won: 'You lead!',
      lost: 'You trail',
      tied: 'Dead heat!',
      practice: 'Yours was practice',
    },
    table: 'The table so far',
    practiceMark: 'practice',
    wrongPicks: forms({ one: '{n} wrong pick', other: '{n} wrong picks' }),
    sendOn: 'Send the table on',
    wrong: 'Wrong picks',
    you: 'You',
    time: 'Time',
    average: 'Average',
    fastest: 'Fastest',
    quicker: 'Matches won',
    unranked: 'Not ranked: these cards can be learned.',
    resume: 'Resume the challenge',
  },

  drill: {
    title: 'Drill',
    description:
      'An unranked run in which your slowest symbols are the answer about half the time.',
    nothing: 'This address names no symbols to practise. Statistics finds your slowest.',
    symbol: 'Symbol',
    before: 'Before',
    now: 'Now',
    method: 'Each time is the middle one of its matches. A drill is not ranked.',
    faster: 'Faster on {n} of {total}',
    again: 'Drill again',
    stats: 'Statistics',
    resume: 'Resume the drill',
  },
};
