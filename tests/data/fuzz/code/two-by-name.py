LEVELS = {
    "Porch": """
RR-GG-
-B--BR
G-RR--
""",
    "Attic": """
B----B
-GGGG-
--RR--
""",
}
