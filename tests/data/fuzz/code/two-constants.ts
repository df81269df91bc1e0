type Cell = string | null;
const _ = null;
const N: Cell = "normal";
const T: Cell = "tough";
const X: Cell = "explosive";

export const STAGES: Cell[][][] = [
  // Level 1 - Porch
  [
    [N, N, _, T, T, _],
    [_, X, _, _, X, N],
    [T, _, N, N, _, _],
  ],

  // Level 2 - Attic
  [
    [X, _, _, _, _, X],
    [_, T, T, T, T, _],
    [_, _, N, N, _, _],
  ],
] as const;
