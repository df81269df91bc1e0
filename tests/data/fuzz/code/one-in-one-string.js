const COLS = 6;
const ROWS = 3;
const level = "RR.GG..B..BRG.RR..";
