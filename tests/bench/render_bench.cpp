#include "tests/bench/render_bench.h"

#include "engine/json/json_writer.h"
#include "engine/player/game_view.h"
#include "engine/player/gl_support.h"
#include "tests/bench/bench.h"
#include "tests/support/faces.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"

#include <QApplication>
#include <QEventLoop>

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <ctime>
#include <iomanip>
#include <iostream>

namespace ringbrick::bench {
namespace {

constexpr QSize windowSize(1280, 720);
constexpr int framesPerRound = 20;

class EmptyView : public QOpenGLWidget {
protected:
    void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
};

const char* kindOf(int index)
{
    constexpr std::array kinds = {"red", "red", "tough", "red", "charge", "red", "steel"};
    return kinds[index % kinds.size()];
}

/// Both fill the upper two thirds of the arena.
Level wall(int columns, int rows)
{
    Level level = test::rectLevel();
    const Vec2 size{800.0 / columns, 400.0 / rows};
    for (int index = 0; index < columns * rows; ++index) {
        const auto [row, column] = std::div(index, columns);
        level.blocks.push_back({column * size.x, row * size.y, size.x, size.y, kindOf(index)});
    }
    return level;
}

Level withShapes(Level level)
{
    for (int index = 0; Block & block : level.blocks)
        block = index++ % 2 == 0
                    ? test::roundIn(block)
                    : test::polygonIn(
                          block, {{0.25, 0}, {0.75, 0}, {1, 0.5}, {0.75, 1}, {0.25, 1}, {0, 0.5}});
    return level;
}

Level disc(int rings, int count)
{
    Level level = test::roundLevel();
    const double depth = 240.0 / rings;
    for (int index = 0; index < rings; ++index)
        level.rings.push_back({.inner = 60 + index * depth,
                               .outer = 60 + (index + 1) * depth,
                               .count = count,
                               .kind = kindOf(index),
                               .spin = index % 2 == 0 ? 10.0 : -10.0});
    return level;
}

void runLoop(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Each frame is drawn and put on the screen before the next begins.
double framesPerSecondOf(QOpenGLWidget& view, const std::function<void()>& prepare)
{
    view.resize(windowSize);
    view.show();
    runLoop(60);
    const double seconds = secondsFor([&] {
        for (int frame = 0; frame < framesPerRound; ++frame) {
            QEventLoop loop;
            QObject::connect(&view, &QOpenGLWidget::frameSwapped, &loop, &QEventLoop::quit);
            prepare();
            view.update();
            loop.exec();
        }
    });
    view.hide();
    return framesPerRound / seconds;
}

struct Result {
    double framesPerSecond = 0;
    double emptyFramesPerSecond = 0;
    double ratio = 0; ///< Taken round by round, as the machine's speed may drift.
    int drawCalls = 0;
    double pausedLoad = 0; ///< The share of one core.
};

/// The game is in full play, with its effects, but paced by the frames and not by the clock.
class PlayedView : public GameView {
public:
    explicit PlayedView(const Pack& pack)
    {
        start(PlaySession(pack, {.endless = true}));
        for (int frame = 0; frame < 300; ++frame)
            play();
    }

    double framesPerSecond()
    {
        return framesPerSecondOf(*this, [this] { play(); });
    }

private:
    void play()
    {
        for (int tick = 0; tick < 2; ++tick) {
            session().launch();
            if (!game()->balls().empty())
                session().pointAt(test::firstBall(*game()).positionAt(game()->time()));
            step();
        }
    }
};

Result measure(const Level& level, int rounds)
{
    EmptyView empty;
    empty.setFormat(playerSurfaceFormat());
    PlayedView view(test::packOf(level));
    std::vector<double> full;
    std::vector<double> bare;
    std::vector<double> ratios;
    for (int round = 0; round < rounds; ++round) {
        bare.push_back(framesPerSecondOf(empty, [] {}));
        full.push_back(view.framesPerSecond());
        ratios.push_back(full.back() / bare.back());
    }
    view.show();
    runLoop(400);
    const std::clock_t before = std::clock();
    runLoop(1'000);
    return {median(full), median(bare), median(ratios), view.drawCalls(),
            static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC};
}

Picture noisePicture(int side)
{
    QImage image(side, side, QImage::Format_RGB32);
    Random random(1);
    for (int pixel = 0; pixel < side * side; ++pixel)
        image.setPixel(pixel % side, pixel / side, 0xff000000U | random.below(1 << 24));
    return test::pictureFrom(image);
}

/// The same level, which plays alike in all of them.
std::vector<std::pair<std::string, Pack>> dressings(const Level& level)
{
    const Pack plain = test::packOf(level);
    std::vector<std::pair<std::string, Pack>> packs;
    for (const auto& [theme, name] : {std::pair{Theme::Neon, "neon"},
                                      {Theme::Retro, "retro"},
                                      {Theme::Blueprint, "blueprint"},
                                      {Theme::Paper, "paper"},
                                      {Theme::Ocean, "ocean"},
                                      {Theme::Ember, "ember"}})
        packs.emplace_back(name, plain).second.face.theme = theme;

    Pack& backed = packs.emplace_back("backdrop", plain).second;
    backed.pictures.emplace("noise", noisePicture(800));
    backed.face.backdrop = "noise";

    Pack& pictured = packs.emplace_back("brick pictures", plain).second;
    for (Kind& kind : pictured.kinds) {
        pictured.pictures.emplace(kind.name, noisePicture(128));
        kind.picture = kind.name;
    }

    Level& keyed = packs.emplace_back("all bricks keys", plain).second.levels[0];
    keyed.groups[keyed.goal = "all"];
    for (Block& block : keyed.blocks)
        block.group = keyed.goal;
    return packs;
}

/// Each dressing's frame rate over that of the plain level, taken round by round.
void compareDressings(Output output)
{
    constexpr int rounds = 9;
    const Level level = wall(25, 20);
    if (output == Output::Table)
        std::cout << "\n500 blocks       frames/s  of night\n";
    for (const auto& [name, pack] : dressings(level)) {
        PlayedView night(test::packOf(level));
        PlayedView dressed(pack);
        std::vector<double> rates;
        std::vector<double> ratios;
        for (int round = 0; round < rounds; ++round) {
            const double plain = night.framesPerSecond();
            rates.push_back(dressed.framesPerSecond());
            ratios.push_back(rates.back() / plain);
        }
        if (output == Output::JsonLines)
            std::cout << JsonWriter::object()
                             .text("scene", "500 blocks, " + name)
                             .number("framesPerSecond", median(rates))
                             .number("ratioToNight", median(ratios))
                             .oneLine()
                      << '\n';
        else
            std::cout << std::left << std::setw(16) << name << std::right << std::fixed
                      << std::setprecision(1) << std::setw(9) << median(rates)
                      << std::setprecision(2) << std::setw(10) << median(ratios) << '\n';
    }
}

} // namespace

std::vector<std::pair<const char*, Level>> renderScenes()
{
    return {{"500 blocks", wall(25, 20)},
            {"500 in rings", disc(10, 50)},
            {"10,000 blocks", wall(125, 80)},
            {"10,000 in rings", disc(50, 200)},
            {"500 shapes", withShapes(wall(25, 20))},
            {"10,000 shapes", withShapes(wall(125, 80))}};
}

double desktopFramesPerSecond(const Level& level)
{
    return measure(level, 5).framesPerSecond;
}

std::unique_ptr<QApplication> startWithOpenGl()
{
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        std::cerr << "this needs a display; try it under xvfb-run\n";
        return nullptr;
    }
    // Waiting for the screen would make every rate the same.
    QSurfaceFormat unpaced;
    unpaced.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(unpaced);
    auto application = startQt<QApplication>();
    if (const QString problem = openGlProblem(); !problem.isEmpty()) {
        std::cerr << problem.toStdString() << '\n';
        return nullptr;
    }
    return application;
}

bool runRender(Output output)
{
    const auto application = startWithOpenGl();
    if (!application)
        return false;
    if (output == Output::Table)
        std::cout << "scene            frames/s   empty   ratio  draw calls  paused load\n";
    for (const auto& [name, level] : renderScenes()) {
        const auto [rate, empty, ratio, calls, load] = measure(level, 15);
        if (output == Output::JsonLines)
            std::cout << JsonWriter::object()
                             .text("scene", name)
                             .number("framesPerSecond", rate)
                             .number("emptyFramesPerSecond", empty)
                             .number("ratio", ratio)
                             .number("drawCalls", calls)
                             .number("pausedLoad", load)
                             .oneLine()
                      << '\n';
        else
            std::cout << std::left << std::setw(16) << name << std::right << std::fixed
                      << std::setprecision(1) << std::setw(9) << rate << std::setw(8) << empty
                      << std::setprecision(2) << std::setw(8) << ratio << std::setw(12) << calls
                      << std::setprecision(3) << std::setw(13) << load << '\n';
    }
    compareDressings(output);
    return true;
}

} // namespace ringbrick::bench
