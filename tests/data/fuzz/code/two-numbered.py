import numpy as np

level1 = np.array([
    (1, 1, 0, 2, 2, 0),
    (0, 3, 0, 0, 3, 1),
    (2, 0, 1, 1, 0, 0),
], dtype=int)

level2 = np.array([
    (3, 0, 0, 0, 0, 3),
    (0, 2, 2, 2, 2, 0),
    (0, 0, 1, 1, 0, 0),
], dtype=int)

levels = [level1, level2]
