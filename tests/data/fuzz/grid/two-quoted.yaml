levels:
  - name: Porch
    rows:
      - "RR.GG."
      - ".B..BR"
      - "G.RR.."
  - name: Attic
    rows:
      - "B....B"
      - ".GGGG."
      - "..RR.."
