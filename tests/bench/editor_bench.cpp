#include "tests/bench/bench.h"

#include "editor/canvas/canvas.h"
#include "editor/window/main_window.h"
#include "engine/json/json_writer.h"
#include "tests/support/levels.h"

#include <QApplication>
#include <QMouseEvent>
#include <QSettings>
#include <QTemporaryDir>

#include <malloc.h>
#include <sys/resource.h>

#include <iostream>

namespace ringbrick::bench {
namespace {

constexpr int editorRounds = 7;
constexpr int stepsPerRound = 100;

/// `side` × `side` bricks that fill the upper half of the arena.
Level squareWall(int side, const ShapePreset& shape = shapePresets().front())
{
    Level level;
    level.arena = {ArenaShape::Rect, 50.0 * side, 40.0 * side};
    level.chosen.gridWidth = 50;
    level.chosen.gridHeight = 20;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            level.blocks.push_back(shape.given({50.0 * column, 20.0 * row, 50, 20, "red"}));
    }
    return level;
}

void send(Canvas& canvas, QEvent::Type type, Vec2 point)
{
    const QPointF pixel = canvas.viewport().toScreen(point);
    const Qt::MouseButtons held =
        type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
    QMouseEvent event(type, pixel, canvas.mapToGlobal(pixel), Qt::LeftButton, held, {});
    QCoreApplication::sendEvent(&canvas, &event);
}

struct StepCosts {
    std::vector<double> brush; ///< Seconds.
    std::vector<double> undo;
    std::vector<double> redraw; ///< Of the whole canvas.
    std::vector<double> bytes;
};

/// Each step is a click with the brush, by turns on a brick and on a free cell, with its repaint.
void measureSteps(MainWindow& window, int side, double zoom, StepCosts& costs, int shape = 0)
{
    window.document().reset(test::packOf(squareWall(side, shapePresets()[shape])));
    window.tools().changeOptions([=](ToolOptions& options) { options.shapeIndex = shape; });
    window.canvas().zoomBy(zoom);
    // The steps are taken about the middle of the view, where the wall's lower edge is.
    const int firstColumn = side / 2 - 5;
    const int firstFreeRow = side;
    window.tools().setTool("brush");
    window.tools().setKind("tough");
    const auto click = [&](int step) {
        const int row = step % 2 == 0 ? firstFreeRow - 1 - step / 20 : firstFreeRow + step / 20;
        const Vec2 point{25 + 50.0 * (firstColumn + step / 2 % 10), 10 + 20.0 * row};
        send(window.canvas(), QEvent::MouseButtonPress, point);
        send(window.canvas(), QEvent::MouseButtonRelease, point);
        QCoreApplication::processEvents();
    };
    // The first block makes the level's own list grow, which is no cost of undo.
    click(1);
    window.document().undo();
    QCoreApplication::processEvents();
    costs.redraw.push_back(secondsFor([&] { window.canvas().repaint(); }));
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double heapBefore = heap();
    costs.brush.push_back(secondsFor([&] {
                              for (int step = 0; step < stepsPerRound; ++step)
                                  click(step);
                          }) /
                          stepsPerRound);
    costs.bytes.push_back((heap() - heapBefore) / stepsPerRound);
    if (window.document().history().index() != stepsPerRound)
        throw std::logic_error("a click of the brush made no step");
    costs.undo.push_back(secondsFor([&] {
                             for (int step = 0; step < stepsPerRound; ++step) {
                                 window.document().undo();
                                 QCoreApplication::processEvents();
                             }
                         }) /
                         stepsPerRound);
}

/// From handing over the pack to the first paint of the window.
double secondsToShow(MainWindow& window, int levels)
{
    Pack pack = test::packOf(squareWall(30));
    pack.levels.resize(levels, squareWall(30));
    window.document().reset(test::packOf({}));
    QCoreApplication::processEvents();
    return secondsFor([&] {
        window.document().reset(std::move(pack));
        window.repaint();
    });
}

void report(Output output, const std::string& measure, const std::string& unit, double small,
            double large)
{
    if (output == Output::JsonLines)
        std::cout << JsonWriter::object()
                         .text("measure", measure)
                         .text("unit", unit)
                         .number("small", rounded(small))
                         .number("large", rounded(large))
                         .number("ratio", rounded(large / small))
                         .oneLine()
                  << '\n';
    else
        std::cout << measure << ": " << rounded(small) << " and " << rounded(large) << ' ' << unit
                  << ", ratio " << rounded(large / small) << '\n';
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace

bool runEditor(Output output)
{
    const QTemporaryDir home;
    qputenv("XDG_STATE_HOME", home.path().toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    // Without a display's constant cost per frame, the ratios are at their least flattering.
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const auto application = startQt<QApplication>();
    MainWindow window;
    window.resize(1280, 720);
    window.show();

    StepCosts small;
    StepCosts large;
    StepCosts hexagons;
    StepCosts zoomed; // Bricks as large on screen as the small level's.
    measureSteps(window, 10, 1, small);
    const double smallPeak = peakMegabytes();
    for (int round = 0; round < editorRounds; ++round) {
        measureSteps(window, 100, 1, large);
        measureSteps(window, 100, 1, hexagons, 5);
        measureSteps(window, 100, 10, zoomed);
        measureSteps(window, 10, 1, small);
    }
    report(output, "brush step, 100 and 10,000 bricks", "ms", median(small.brush) * 1000,
           median(large.brush) * 1000);
    report(output, "undo, 100 and 10,000 bricks", "ms", median(small.undo) * 1000,
           median(large.undo) * 1000);
    report(output, "brush step, the same with bricks of equal size on screen", "ms",
           median(small.brush) * 1000, median(zoomed.brush) * 1000);
    report(output, "undo, the same with bricks of equal size on screen", "ms",
           median(small.undo) * 1000, median(zoomed.undo) * 1000);
    report(output, "brush step, 10,000 boxes and 10,000 hexagons", "ms", median(large.brush) * 1000,
           median(hexagons.brush) * 1000);
    report(output, "redraw, 10,000 boxes and 10,000 hexagons", "ms", median(large.redraw) * 1000,
           median(hexagons.redraw) * 1000);
    report(output, "memory per undo step, 100 and 10,000 bricks", "bytes", median(small.bytes),
           median(large.bytes));
    report(output, "peak memory, 100 and 10,000 bricks", "MB", smallPeak, peakMegabytes());

    std::vector<double> one;
    std::vector<double> many;
    for (int round = 0; round < editorRounds; ++round) {
        one.push_back(secondsToShow(window, 1));
        many.push_back(secondsToShow(window, 300));
    }
    report(output, "first level shown, 1 and 300 levels", "ms", median(one) * 1000,
           median(many) * 1000);
    return true;
}

} // namespace ringbrick::bench
