#include "tests/bench/bench.h"

#include "engine/formats/pack_files.h"
#include "engine/json/json_writer.h"
#include "tests/bench/render_bench.h"
#include "tests/support/levels.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <iostream>

namespace ringbrick::bench {
namespace {

/// Empty when it fails.
QByteArray askBrowser(const QStringList& arguments)
{
    qputenv("RINGBRICK", RINGBRICK_PROGRAM);
    qputenv("NODE_PATH", RINGBRICK_SOURCE_DIR "/build/node/node_modules");
    qputenv("CHROMIUM", QStandardPaths::findExecutable("chromium").toUtf8());
    QProcess node;
    node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    node.start("node", QStringList{RINGBRICK_SOURCE_DIR "/tests/web/bench.js"} + arguments);
    node.waitForFinished(-1);
    return node.readAllStandardOutput();
}

} // namespace

bool runWeb(Output /*output*/)
{
    const auto application = startWithOpenGl();
    if (!application)
        return false;
    const QTemporaryDir folder;
    const QString file = folder.filePath("level.bricks");
    for (auto [name, level] : renderScenes()) {
        level.lives = 99;
        savePack(test::packOf(level), file);
        // Before and after, as the machine's speed may drift.
        const double before = desktopFramesPerSecond(level);
        const auto page = QJsonDocument::fromJson(askBrowser({"frames", file, "gl"}));
        const auto usual = QJsonDocument::fromJson(askBrowser({"frames", file, "swiftshader"}));
        const double desktop = (before + desktopFramesPerSecond(level)) / 2;
        if (page["height"] != 720 || usual["height"] != 720)
            return false;
        const double rate = page["framesPerSecond"].toDouble();
        JsonWriter json =
            JsonWriter::object().text("scene", name).number("desktop", rounded(desktop));
        json.number("page", rounded(rate))
            .number("ratio", rounded(rate / desktop))
            .text("renderer", page["renderer"].toString().toStdString());
        std::cout << json.number("pageOnSwiftShader", rounded(usual["framesPerSecond"].toDouble()))
                         .oneLine()
                  << '\n'
                  << std::flush;
    }
    const QByteArray costs = askBrowser({"costs"});
    std::cout << costs.toStdString();
    return !costs.isEmpty();
}

} // namespace ringbrick::bench
