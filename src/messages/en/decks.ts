import { forms } from '../plural.ts';

export default {
  decks: {
    deck: 'Deck',
    spoken: 'Say “{word}” and the like in',
    silent: 'Do not say it',
    choose: 'Choose a deck',
    topic: {
      words: 'Words in',
      pictures: 'Pictures only',
      againstPictures: 'Pictures',
      against: 'Matched with',
      mix: 'Mix with',
      another: 'A topic…',
      remove: 'Leave out {topic}',
      articles: 'With articles',
    },
    builtIn: 'The game’s symbols',
    symbols: 'Symbols on a card',
    unnamed: 'Unnamed deck',
    make: 'Make a deck of your own',
    photo: 'Photo {n}',
    lost: 'Photos missing on this device, shown as numbers: {list}.',
    size: forms({ one: '{n} item, {size} on a card', other: '{n} items, {size} on a card' }),
    cannotBeSent: 'Rooms take no deck with photos, which stay on this device.',
    tooAlike:
      'Too many of this deck’s items look alike to fill a table with a middle card. Add two more items, or play a duel.',
    refused: {
      noTopic: 'The picture dictionary has no such topic or language.',
      missing: 'That deck is not on this device, or is not finished. Choose another.',
      damaged: 'This link to a deck is cut short or altered. Ask for it again.',
      newer: 'This deck comes from a newer release. Reload while online to update.',
    },
  },

  practice: {
    title: 'Practice',
    pictures: {
      title: 'Practice with pictures',
      holds: 'No clock and no reading. For small children.',
    },
    description: 'No clock: for small children, for learning words and for warming up.',
    pitch: 'No clock, no rankings. Take your time, and see the name of each symbol you find.',
    find: 'Find the one on both cards',
    found: 'Matches',
    hint: 'Hint',
    leave: 'Leave',
    allFound: 'You found them all!',
    someFound: forms({ one: 'You found {n}!', other: 'You found {n}!' }),
    score: '{n} of {total}',
    comeBack: 'Find an item like this on two days, and it is known.',
    firstPress: 'at the first press',
    missed: 'Worth another look',
    those: forms({ one: 'Practise this one', other: 'Practise these {n}' }),
    name: 'Your name (optional)',
    dueDecks: 'Decks with items due',
    again: 'Play again',
    done: 'Done',
    resume: 'Resume practice',
    replace: {
      title: 'Start afresh?',
      body: 'A practice is under way, with {done} of {total} found. A new one ends it.',
      yes: 'Start afresh',
      no: 'Keep it',
    },
  },

  learning: {
    stages: { known: 'Known', shaky: 'Shaky', new: 'New' },
    list: 'Every item',
    listOf: 'What {name} knows',
    due: forms({ one: '{n} due', other: '{n} due' }),
    dueNow: 'due now',
    dueIn: forms({ one: 'due in {n} day', other: 'due in {n} days' }),
    reset: {
      title: 'Reset progress?',
      body: 'Every item of “{deck}” becomes new again for {name}. The deck itself stays.',
      yes: 'Reset progress',
      no: 'Keep it',
    },
  },

  print: {
    title: 'Print cards',
    description: 'Any deck as round or square cards, to print and cut out.',
    sheets: forms({ one: '{cards} on {n} sheet', other: '{cards} on {n} sheets' }),
    advice:
      'Print on A4 or Letter at 100% size, on stiff paper if you can. Each card is {size} mm across. Wide margins take more sheets.',
    shape: 'Shape',
    shapes: { round: 'Round', square: 'Square' },
    size: 'Size',
    sizes: { 85: 'Large', 60: 'Small' },
    takes: forms({ one: '{n} sheet', other: '{n} sheets' }),
    andRules: '{cards} and the games',
    pack: 'Pack {n}',
    packs: forms({
      one: 'One pack holds the whole list.',
      other:
        '{n} packs hold the whole list between them. Each card names its pack: play with one pack at a time.',
    }),
    withLines: 'Cut lines',
    withRules: 'Add a sheet with three games',
    rules: {
      title: 'Three games for a table',
      always:
        'Any two cards have exactly one thing in common. It may differ in size, or be a word on one card and its meaning on the other. Say it aloud to claim it. Everybody looks at once: there are no turns.',
      games: [
        {
          name: 'Collect',
          players: 'Two to eight players',
          how: 'Give each player one card, and put the rest face up in a pile in the middle. Whoever first names what their card shares with the pile’s top card takes it, and lays it on their own. It is now their card. When the pile is gone, the player with the most cards wins.',
        },
        {
          name: 'Shed',
          players: 'Two to six players',
          how: 'Lay one card in the middle, and share out the rest evenly. Everybody holds their pile face up. Name what your top card shares with the middle one, and lay it there. Whoever first has no cards left wins. To make it fair, give quicker players a few more.',
        },
        {
          name: 'Team up',
          players: 'Alone or together, good for small children',
          how: 'Give each player one card, and put the rest face up in a pile in the middle. Start a song or a sand timer. When everybody has named what their card shares with the pile’s top card, one of you takes it as their own, each in turn. Help each other! Count the cards that you took in time, and try to beat that.',
        },
      ],
    },
    print: 'Print',
    preview: 'The sheets of cards, as they will be printed',
  },
};
