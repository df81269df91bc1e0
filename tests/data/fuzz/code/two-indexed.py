"""Levels, such as

11..
..11
"""
WIDTH = 640 // 2  # (half

porch = [
    "RR GG ",
    " B  BR",
    "G RR  ",
]

attic = [
    "B    B",
    " GGGG ",
    "  RR  ",
]

LEVELS = [porch, attic]
