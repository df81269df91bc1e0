#include "engine/formats/file_names.h"

#include "engine/formats/text_input.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace ringbrick {

namespace {

constexpr char16_t rawBytesFrom = 0xdc00;

std::string bytesOfPath(const QString& path)
{
    std::string bytes;
    for (const QString& part : path.split(u'/')) {
        if (isUnicodePath(part)) {
            bytes += part.toStdString();
        } else {
            for (const QChar letter : part)
                bytes += letter.isLowSurrogate() ? std::string(1, static_cast<char>(letter.cell()))
                                                 : QString(letter).toStdString();
        }
        bytes += '/';
    }
    bytes.pop_back();
    return bytes;
}

} // namespace

QString pathFromBytes(std::string_view bytes)
{
#ifdef Q_OS_WIN
    return QString::fromLocal8Bit(QByteArrayView(bytes));
#endif
    QStringList parts;
    for (const QByteArray& part : QByteArrayView(bytes).toByteArray().split('/')) {
        parts.append(part.isValidUtf8() ? QString::fromUtf8(part) : QString::fromLatin1(part));
        for (QChar& letter : parts.last()) {
            if (letter.unicode() >= 0x80 && !part.isValidUtf8())
                letter.unicode() += rawBytesFrom;
        }
    }
    return parts.join(u'/');
}

#ifdef Q_OS_WIN

QString pathFrom(const std::filesystem::path& native)
{
    return QString::fromStdWString(native.generic_wstring());
}

std::filesystem::path nativePath(const QString& path)
{
    return path.toStdWString();
}

#else

QString pathFrom(const std::filesystem::path& native)
{
    return pathFromBytes(native.native());
}

std::filesystem::path nativePath(const QString& path)
{
    return bytesOfPath(path);
}

#endif

bool isUnicodePath(const QString& path)
{
    return QStringView(path).isValidUtf16();
}

QString absolutePath(const QString& path)
{
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(nativePath(path), error);
    return error ? path : QDir::cleanPath(pathFrom(absolute));
}

QString resolvedPath(const QString& path)
{
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(nativePath(path), error);
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(absolute, error);
    return pathFrom(error ? absolute : resolved);
}

bool pathExists(const QString& path)
{
    std::error_code ignored;
    return std::filesystem::exists(nativePath(path), ignored);
}

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code ignored;
    return std::filesystem::equivalent(nativePath(first), nativePath(second), ignored);
}

std::string shownPath(const QString& path)
{
    QStringList parts = path.split(u'/');
    for (QString& part : parts)
        part = QString::fromStdString(inUtf8(bytesOfPath(part)));
    return QDir::toNativeSeparators(parts.join(u'/')).toStdString();
}

std::string pathForScripts(const QString& path)
{
    return isUnicodePath(path) ? shownPath(path) : storedPath(absolutePath(path)).toStdString();
}

QString shownName(const QString& path)
{
    return QString::fromStdString(shownPath(path.section(u'/', -1)));
}

QString storedPath(const QString& path)
{
    return isUnicodePath(path)
               ? path
               : "file://" + QByteArray::fromStdString(bytesOfPath(path)).toPercentEncoding("/");
}

QString pathFromStored(const QString& stored)
{
    if (!stored.startsWith("file:"))
        return stored;
    const QUrl url(stored);
    const QString path = pathFromBytes(
        QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
    return isUnicodePath(path) ? url.toLocalFile() : path;
}

QString safeFileName(const QString& name)
{
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{M}\p{N}_]+)"));
    constexpr int longestName = 50; // Characters; at four bytes each, well within 255.
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words.append(match.captured());
    const QList<uint> characters = words.join(u'-').toUcs4().mid(0, longestName);
    const std::u32string kept(characters.begin(), characters.end());
    return QString::fromStdU32String(kept);
}

} // namespace ringbrick
