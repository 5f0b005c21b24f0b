/** The oldest browsers that the site runs in, by their names in MDN's compatibility data. */
export const FLOOR = {
  safari: 16,
  safari_ios: 16,
  chrome: 111,
  chrome_android: 111,
  firefox: 121,
  firefox_android: 121,
  samsunginternet_android: 22,
};

/** The same for the bundler. Samsung Internet 22 is Chrome 111. */
export const TARGET = [
  `safari${FLOOR.safari}`,
  `ios${FLOOR.safari_ios}`,
  `chrome${FLOOR.chrome}`,
  `firefox${FLOOR.firefox}`,
];
