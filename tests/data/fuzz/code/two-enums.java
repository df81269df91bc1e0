package game;

final class Walls {
    enum Cell { EMPTY, RED, GREEN, BLUE }

    static final Cell[][] PORCH = new Cell[][] {
        {Cell.RED, Cell.RED, Cell.EMPTY, Cell.GREEN, Cell.GREEN, Cell.EMPTY},
        {Cell.EMPTY, Cell.BLUE, Cell.EMPTY, Cell.EMPTY, Cell.BLUE, Cell.RED},
        {Cell.GREEN, Cell.EMPTY, Cell.RED, Cell.RED, Cell.EMPTY, Cell.EMPTY}
    };
    static final Cell[][] ATTIC = new Cell[][] {
        {Cell.BLUE, Cell.EMPTY, Cell.EMPTY, Cell.EMPTY, Cell.EMPTY, Cell.BLUE},
        {Cell.EMPTY, Cell.GREEN, Cell.GREEN, Cell.GREEN, Cell.GREEN, Cell.EMPTY},
        {Cell.EMPTY, Cell.EMPTY, Cell.RED, Cell.RED, Cell.EMPTY, Cell.EMPTY}
    };
}
