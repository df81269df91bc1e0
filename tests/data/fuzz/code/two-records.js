// Don't edit by hand.
const colors = [[255, 0, 0], [0, 255, 0], [0, 0, 255]];
const paren = /[(]/;
export const LEVEL_COUNT = 2;
export const levels = [
  {
    id: 1,
    name: 'Porch',
    layout: [
      [1, 1, 0, 2, 2, 0],
      [0, 3, 0, 0, 3, 1],
      [2, 0, 1, 1, 0, 0],
    ],
    powerUps: [
      [0, 0, 1, 0, 0, 0],
      [0, 0, 0, 0, 0, 0],
    ],
  },
  {
    id: 2,
    name: 'Attic',
    layout: [
      [3, 0, 0, 0, 0, 3],
      [0, 2, 2, 2, 2, 0],
      [0, 0, 1, 1, 0, 0],
    ],
    powerUps: [
      [0, 0, 1, 0, 0, 0],
      [0, 0, 0, 0, 0, 0],
    ],
  },
];
