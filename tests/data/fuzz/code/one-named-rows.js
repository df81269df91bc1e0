const top = [1, 1, 0, 2, 2, 0];
const middle = [0, 3, 0, 0, 3, 1];
const level = [
  top,
  middle,
  [2, 0, 1, 1, 0, 0],
];
