export const en = {
  current: 'Your card',
  next: 'Next card',
  wrong: 'Not that one',
};
