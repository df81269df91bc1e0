val levels = listOf(
    """RR.GG.
       .B..BR
       G.RR..
    """,
    """B....B
       .GGGG.
       ..RR..
    """
)
