#include "tests/support/game_files.h"

#include "engine/formats/file_io.h"

#include <QDir>
#include <QTest>

namespace ringbrick::test {

void addRowForEachForm()
{
    QTest::addColumn<QByteArray>("content");
    for (const char* family : {"grid", "code", "list"}) {
        const QDir folder(QString(RINGBRICK_SOURCE_DIR "/tests/data/fuzz/") + family);
        for (const QString& name : folder.entryList({"one-*", "two-*"}))
            QTest::addRow("%s of %s", qPrintable(name), family) << readFile(folder.filePath(name));
    }
}

QString cellsOf(const Pack& pack)
{
    std::map<std::string, QChar> letters;
    QStringList levels;
    for (const Level& level : pack.levels) {
        std::map<std::pair<int, int>, std::string> kinds;
        for (const Block& block : level.blocks)
            kinds[{block.center().y / 20, block.center().x / 50}] += block.kind;
        QStringList rows;
        for (const auto& [place, kind] : kinds) {
            rows.resize(place.first + 1);
            rows.last() = rows.last().leftJustified(place.second, u'.') +
                          letters.emplace(kind, QChar(u'a' + int(letters.size()))).first->second;
        }
        levels.append(rows.join(u'/'));
    }
    return levels.join(u' ');
}

} // namespace ringbrick::test
