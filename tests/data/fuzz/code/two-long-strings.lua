return {
  [[
RR.GG.
.B..BR
G.RR..
]],
  [[
B....B
.GGGG.
..RR..
]],
}
