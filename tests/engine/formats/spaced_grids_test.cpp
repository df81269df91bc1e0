#include "engine/formats/cell_grid.h"
#include "engine/game/random.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QGuiApplication>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

struct Spacing {
    Vec2 cell{50, 20};
    double gap = 0;
    double stagger = 0;
    Vec2 offset;
    bool isStated = true;
};

/// A brick for each "#", in an arena as wide as the rows. A row that is shifted is cut at the
/// walls.
Level laidOut(const QStringList& rows, const Spacing& spacing)
{
    const auto [cell, gap, stagger, offset, isStated] = spacing;
    Level level = rectLevel();
    level.arena.width = cell.x * static_cast<double>(rows[0].size()) + 2 * offset.x;
    for (int row = 0; row < rows.size(); ++row) {
        const double shift = row % 2 * stagger;
        for (int column = shift > 0 ? -1 : 0; column < rows[row].size(); ++column) {
            const double left = std::max(offset.x + (column + shift) * cell.x, 0.0);
            const double right =
                std::min(offset.x + (column + shift + 1) * cell.x, level.arena.width);
            if (rows[row][std::max(column, 0)] == u'#')
                level.blocks.push_back({left + gap / 2, offset.y + row * cell.y + gap / 2,
                                        right - left - gap, cell.y - gap, "red"});
        }
    }
    if (isStated) {
        level.chosen.gridWidth = cell.x;
        level.chosen.gridHeight = cell.y;
        level.gridGap = gap;
        level.gridStagger = stagger;
        level.gridOffsetX = offset.x;
        level.gridOffsetY = offset.y;
    }
    return level;
}

/// Without the empty rows above and columns beside.
QStringList cellsOf(const Level& level, Conversion& conversion)
{
    const CellGrid grid = cellGridOf(level, 0, 0, conversion);
    QStringList rows(grid.rows);
    for (int column = 0; column < grid.columns; ++column) {
        for (int row = 0; row < grid.rows; ++row)
            rows[row] += grid.at(column, row) ? u'#' : u'.';
    }
    while (!rows[0].contains(u'#'))
        rows.removeFirst();
    while (std::ranges::all_of(rows, [](const QString& row) { return row.startsWith(u'.'); })) {
        for (QString& row : rows)
            row.remove(0, 1);
    }
    while (std::ranges::all_of(rows, [](const QString& row) { return row.endsWith(u'.'); })) {
        for (QString& row : rows)
            row.chop(1);
    }
    return rows;
}

} // namespace

class SpacedGridsTest : public QObject {
    Q_OBJECT

private slots:
    void gapsMakeNoHolesAndLoseNothing()
    {
        Random random(1);
        for (int trial = 0; trial < 400; ++trial) {
            QStringList rows(3 + random.below(6), QString(4 + random.below(10), u'#'));
            for (QString& row : std::span(rows).subspan(2, rows.size() - 3)) {
                for (QChar& cell : row)
                    cell = random.below(2) == 0 ? u'#' : u'.';
            }
            const Vec2 cell{random.between(30, 70), random.between(15, 30)};
            const Spacing spacing{cell,
                                  random.between(0, 0.48) * cell.y,
                                  0,
                                  {random.between(0, 40), random.between(0, 90)},
                                  trial % 2 == 0};
            Conversion conversion;
            QCOMPARE(cellsOf(laidOut(rows, spacing), conversion), rows);
            QCOMPARE(joined(conversion.summary()), "");
        }
    }

    void evenlySpacedLanesAreNoGaps()
    {
        Level level = rectLevel();
        for (const double x : {50, 375, 700})
            level.blocks.push_back({x, 100, 50, 20, "red"});
        Conversion conversion;
        QCOMPARE(cellsOf(level, conversion), QStringList{"#......#.....#"});
        QVERIFY(conversion.losesBricks());
    }

    void aStatedGridTellsHolesFromGaps()
    {
        Conversion conversion;
        const QStringList sparse = {"#.#.#.#", ".......", "#.#.#.#", ".......", "#.#.#.#"};
        QCOMPARE(cellsOf(laidOut(sparse, {.gap = 4}), conversion), sparse);
        QCOMPARE(cellsOf(laidOut(sparse, {.isStated = false}), conversion), sparse);
        // Each gap is as wide as a brick.
        const QStringList full = {"####", "####"};
        QCOMPARE(cellsOf(laidOut(full, {{40, 40}, 20}), conversion), full);
        const QStringList checkered = {"#.#.#", ".#.#.", "#.#.#"};
        QCOMPARE(cellsOf(laidOut(checkered, {.gap = 4, .isStated = false}), conversion), checkered);
        QCOMPARE(joined(conversion.summary()), "");
    }

    void roundedCoordinatesDoNotAddUp()
    {
        const QStringList rows(3, QString(40, u'#'));
        Level level = laidOut(rows, {.cell = {800.0 / 13, 20}, .gap = 4, .isStated = false});
        for (Block& block : level.blocks)
            block.x = std::round(block.x * 4) / 4;
        Conversion conversion;
        QCOMPARE(cellsOf(level, conversion), rows);
        QVERIFY(!conversion.losesBricks());
    }

    void aBondIsLinedUpWithNoHoles()
    {
        const QStringList rows(8, QString(13, u'#'));
        for (const bool isStated : {true, false}) {
            for (const auto& [gap, stagger] :
                 {std::pair{4.0, 0.5}, {0.0, 0.5}, {4.0, 0.25}, {2.0, 0.75}}) {
                const Level level =
                    laidOut(rows, {{800.0 / 13, 24}, gap, stagger, {0, 48}, isStated});
                Conversion conversion;
                QCOMPARE(cellsOf(level, conversion), rows);
                CHECK_CONTAINS(joined(conversion.summary()), "staggered rows are lined up");
                CHECK_CONTAINS(joined(conversion.summary()), "staggered row is left out (4 times)");
            }
        }
    }

    void staggeredPegsBecomeBoxesInFullRows()
    {
        Level level = laidOut(QStringList(4, QString(10, u'#')), {{40, 40}, 24, 0.5});
        std::erase_if(level.blocks, [](const Block& block) { return block.w < 16; });
        for (Block& block : level.blocks)
            block.shape = BlockShape::Round;
        Conversion conversion;
        QCOMPARE(cellsOf(level, conversion),
                 (QStringList{"##########", "#########.", "##########", "#########."}));
        CHECK_CONTAINS(joined(conversion.summary()),
                       "a round or polygon block becomes a box (38 times)");
    }

    void everyGridFormatGetsTheWall()
    {
        Converter files;
        const QStringList rows = {"#############", "#############", "####.....####",
                                  "#############"};
        for (const char* format : {"csv", "lbreakout", "kbreakout"}) {
            for (const double stagger : {0.0, 0.5}) {
                const Pack pack = packOf(laidOut(rows, {{800.0 / 13, 24}, 8, stagger}));
                const Level back =
                    files.load(files.exported(pack, format, stagger > 0)).pack.levels.at(0);
                Conversion conversion;
                QCOMPARE(cellsOf(back, conversion), rows);
            }
        }
    }
};

RINGBRICK_SUITE(SpacedGridsTest, QGuiApplication)
#include "spaced_grids_test.moc"
