#include "tests/support/converting.h"

#include "engine/formats/file_io.h"
#include "tests/support/files.h"

namespace ringbrick::test {

LoadedPack Converter::load(const QByteArray& content, const ImportOptions& options) const
{
    writeFile(filePath("input"), content);
    return loadPack(filePath("input"), options);
}

QString Converter::refusal(const QByteArray& content) const
{
    return errorOf([&] { load(content); });
}

QByteArray Converter::exported(const Pack& pack, const char* format, bool lossy)
{
    lastExport = {};
    exportPack(pack, filePath("output"), *formatWithId(format), {.lossy = lossy}, lastExport);
    return readFile(filePath("output"));
}

QString joined(const Warnings& warnings)
{
    QString text;
    for (const std::string& warning : warnings)
        text += QString::fromStdString(warning) + u'\n';
    return text;
}

QString described(const Level& level)
{
    QStringList blocks;
    for (const Block& block : level.blocks) {
        const QString place =
            QString(" %1,%2 %3x%4").arg(block.x).arg(block.y).arg(block.w).arg(block.h);
        blocks.append((QString::fromStdString(block.kind) + place +
                       (block.angle != 0 ? QString("@%1 ").arg(block.angle) : " ") +
                       QString::fromStdString(block.drop))
                          .trimmed());
    }
    return blocks.join("; ");
}

} // namespace ringbrick::test
