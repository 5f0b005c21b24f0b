export const en = {
  title: 'Drill',
  description: 'An unranked run in which your slowest symbols are the answer about half the time.',
  nothing: 'This address names no symbols to practise. Statistics finds your slowest.',
  symbol: 'Symbol',
  before: 'Before',
  now: 'Now',
  method: 'Each time is the middle one of its matches. A drill is not ranked.',
  faster: 'Faster on {n} of {total}',
  again: 'Drill again',
  stats: 'Statistics',
  resume: 'Resume the drill',
};
