const levels = [
  `
    RR.GG.
    .B..BR
    G.RR..
  `,
  `
    B....B
    .GGGG.
    ..RR..
  `
].map((text) => text.trim().split('\n'));
