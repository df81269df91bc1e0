const map = [[1, 0], /* top */ [0, "x"]];
