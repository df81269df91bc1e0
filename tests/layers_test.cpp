#include "tests/support/files.h"

#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace ringbrick::test;

namespace {

/// The folders that each folder may include directly; what those may use is allowed too.
QMap<QString, QStringList> layers()
{
    return {
        {"engine/geometry", {}},
        {"engine/text", {}},
        {"engine/level", {"engine/geometry"}},
        {"engine/physics", {"engine/level"}},
        {"engine/game", {"engine/physics"}},
        {"engine/analysis", {"engine/game"}},
        {"engine/json", {"engine/game", "engine/text"}},
        {"engine/scene", {"engine/game", "engine/text"}},
        {"engine/picture", {"engine/scene", "Qt"}},
        {"engine/formats", {"engine/json", "engine/picture"}},
        {"engine/render", {"engine/scene"}},
        {"engine/web", {"engine/json", "engine/render", "engine/sound"}},
        {"engine/sound", {"engine/game"}},
        {"engine/ui", {"engine/level", "engine/text", "Qt", "widgets"}},
        {"engine/player",
         {"engine/analysis", "engine/json", "engine/picture", "engine/render", "engine/sound",
          "engine/ui"}},
        {"engine/arcade", {"engine/player", "engine/formats"}},
        {"editor/document", {"engine/formats"}},
        {"editor/tools", {"editor/document"}},
        {"editor/canvas", {"editor/tools", "engine/ui"}},
        {"editor/panels", {"editor/tools", "engine/ui"}},
        {"editor/insight", {"editor/panels", "engine/analysis"}},
        {"editor/lab", {"engine/picture", "widgets"}},
        {"editor/manual", {"editor/panels"}},
        {"editor/window",
         {"editor/manual", "editor/canvas", "editor/insight", "editor/lab", "editor/panels",
          "engine/player"}},
        {"app", {"editor/window", "engine/arcade"}},
    };
}

bool mayUse(const QString& folder, const QString& used)
{
    const QStringList direct = layers().value(folder);
    return folder == used ||
           std::ranges::any_of(direct, [&](const QString& next) { return mayUse(next, used); });
}

/// A folder within a layer belongs to it.
QString folderOf(const QString& file)
{
    return file.section(u'/', 0, -2).section(u'/', 0, 1);
}

/// The layer that an include belongs to; empty for the standard library.
QString layerOf(const QString& include)
{
    static const QRegularExpression widget(
        "^Q(Application|Label|Menu|\\w*(Widget|Dialog|Box|Button|View|Bar|Layout|Window))$");
    if (include.startsWith("nlohmann/"))
        return "engine/json";
    if (include.startsWith("pulse/"))
        return "engine/player";
    if (include == "sys/resource.h")
        return "editor/insight";
    if (include.startsWith("glm/"))
        return "engine/scene";
    if (include == "utf8.h" || include.startsWith("fast_float/"))
        return "engine/text";
    if (include == "expat.h" || include == "zlib.h" || include == "zstd.h")
        return "engine/formats";
    if (include.startsWith(u'Q'))
        return widget.match(include).hasMatch() ? "widgets" : "Qt";
    return include.contains(u'/') ? folderOf(include) : QString();
}

QStringList wrongIncludes(const QString& folder, const QString& code)
{
    static const QRegularExpression include(R"(^#include [<"](.+)[>"])",
                                            QRegularExpression::MultilineOption);
    QStringList wrong;
    for (const QRegularExpressionMatch& match : include.globalMatch(code)) {
        const QString layer = layerOf(match.captured(1));
        if (!layer.isEmpty() && !mayUse(folder, layer))
            wrong.append(match.captured(1));
    }
    return wrong;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void everyIncludePointsDown()
    {
        const QDir root(sourcePath({}));
        QSet<QString> seen;
        for (const char* top : {"app", "editor", "engine"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = root.relativeFilePath(files.next());
                const QString folder = folderOf(file);
                QVERIFY2(layers().contains(folder), qPrintable(file + " is in no known layer"));
                const QStringList wrong =
                    wrongIncludes(folder, QString::fromStdString(contentOf(root.filePath(file))));
                QVERIFY2(wrong.isEmpty(),
                         qPrintable(file + " may not include " + wrong.join(", ")));
                seen.insert(folder);
            }
        }
        QCOMPARE(seen.size(), layers().size());
    }

    void aWrongIncludeIsFound()
    {
        QCOMPARE(wrongIncludes("engine/game", "#include <QString>\n#include <vector>\n"),
                 QStringList{"QString"});
        QCOMPARE(wrongIncludes("editor/tools", "#include <QWidget>\n"), QStringList{"QWidget"});
        QCOMPARE(wrongIncludes("engine/player", "#include \"editor/tools/tool.h\"\n"),
                 QStringList{"editor/tools/tool.h"});
    }
};

RINGBRICK_SUITE(LayersTest, NoApplication)
#include "layers_test.moc"
