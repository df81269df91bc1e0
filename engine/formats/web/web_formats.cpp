#include "engine/formats/file_io.h"
#include "engine/formats/format.h"
#include "engine/formats/own/checked_pack.h"
#include "engine/formats/text_input.h"

#include <QFile>
#include <QRegularExpression>

namespace ringbrick {
namespace {

/// One of resources/web, or a script that the build has made.
QByteArray webFile(const QString& name)
{
    if (!QFile::exists(":/web/page.js"))
        throw FileError(
            Message::tr(
                "this build of Ringbrick has no web player. Install %1, then build it again")
                .arg("clang-19, lld-19, wasi-libc, libc++-19-dev-wasm32, "
                     "libclang-rt-19-dev-wasm32, esbuild"));
    return readResource(":/web/" + name);
}

QByteArray packText(const Pack& pack)
{
    Conversion conversion;
    return bricksFormat().writePack(pack, {}, conversion);
}

/// In one pass, so that a value which looks like a `{{name}}` stays as it is.
QByteArray filledIn(const QByteArray& form, const QMap<QString, QByteArray>& values)
{
    static const QRegularExpression blank(R"(\{\{(\w+)\}\})");
    const QString text = QString::fromLatin1(form);
    QByteArray filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(text)) {
        filled += form.mid(done, match.capturedStart() - done) + values.value(match.captured(1));
        done = match.capturedEnd();
    }
    return filled + form.mid(done);
}

bool looksLikeOurPage(std::string_view /*bytes*/, std::string_view text)
{
    // A minifier may drop the quotes, and a host may add to the head.
    static const QRegularExpression generator(
        R"(<(?i:meta)\s[^<>]{0,200}?content=["']?Ringbrick["'\s/>])");
    return trimmed(text).starts_with('<') && text.find("Ringbrick") != std::string_view::npos &&
           QString::fromLatin1(QByteArrayView(text)).contains(generator);
}

Pack readPage(Source& source, Conversion& conversion)
{
    static const QRegularExpression opening(
        R"(<(?i:script)(?=[^<>]{0,200}?\sid=["']?pack["'\s>])[^<>]{0,400}>)");
    std::string text = lenientText(source.bytes);
    const qsizetype from = opening.match(QString::fromLatin1(QByteArrayView(text))).capturedEnd();
    if (from < 0)
        throw FileError(Message::tr("this page of Ringbrick's has lost its pack"));
    text.resize(std::min(text.find("</", from), text.size()));
    // Blanked rather than cut off, so that a message has the page's own line.
    std::replace_if(text.begin(), text.begin() + from, [](char byte) { return byte != '\n'; }, ' ');
    return readCheckedPack(text, conversion.warnings);
}

QByteArray writePage(const Pack& pack, const ExportOptions& options, Conversion& /*conversion*/)
{
    const std::string& name =
        pack.name.empty() && pack.levels.size() == 1 ? pack.levels[0].name : pack.name;
    const QString title = QString::fromStdString(name).simplified();
    // JSON has "<" only within strings, where the escape means the same and cannot end the element.
    return filledIn(webFile("page.html"),
                    {{"title", (title.isEmpty() ? "Ringbrick" : title.toHtmlEscaped()).toUtf8()},
                     {"icon", webFile("ringbrick.svg").simplified().toPercentEncoding()},
                     {"level", options.openingLevel ? QByteArray::number(*options.openingLevel + 1)
                                                    : QByteArray()},
                     {"pack", packText(pack).replace('<', "\\u003c")},
                     {"script", webFile("page.js")}});
}

QByteArray copyOf(const char* name, const Pack& /*pack*/)
{
    return webFile(name);
}

constexpr auto libraryFiles = std::to_array<FolderFile>({
    {"ringbrick.js", copyOf},
    {"ringbrick.d.ts", copyOf},
    {"pack.bricks", [](const char* /*name*/, const Pack& pack) { return packText(pack); }},
    {"package.json", copyOf},
    {"README.md", copyOf},
    {"NOTICES.txt", copyOf},
    {"example-canvas.html", copyOf},
    {"example-player.html", copyOf},
    {"example-three.html", copyOf},
});

} // namespace

Format webPageFormat()
{
    return {.id = "html",
            .label = QT_TRANSLATE_NOOP("Format", "Web page"),
            .extension = "html",
            .otherPatterns = "*.htm",
            .recognises = looksLikeOurPage,
            .read = readPage,
            .writePack = writePage};
}

Format webLibraryFormat()
{
    return {.id = "web",
            .label = QT_TRANSLATE_NOOP("Format", "JavaScript library"),
            .extension = "",
            .folderFiles = libraryFiles};
}

} // namespace ringbrick
