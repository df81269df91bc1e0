#include "engine/arcade/record_book.h"

#include "engine/formats/file_io.h"
#include "engine/json/records_json.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>

namespace ringbrick {
namespace {

constexpr auto playerNameKey = "player/name";
constexpr int lockMilliseconds = 1'000;

QDir recordsFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
            "/ringbrick/records"};
}

QString recordsFile(const QString& stem)
{
    return recordsFolder().filePath(stem + ".json");
}

PackRecords parsed(const QByteArray& bytes)
{
    Warnings ignored;
    return readRecords(viewOf(bytes), ignored);
}

} // namespace

RecordBook::RecordBook(const QString& packPath, const std::string& packName)
    : m_file(recordsFile(
          QCryptographicHash::hash(storedPath(packPath).toUtf8(), QCryptographicHash::Sha1)
              .toHex())),
      m_records{storedPath(packPath).toStdString(), packName}
{
    Q_ASSERT(!packPath.isEmpty());
    load();
}

RecordBook::RecordBook(const BuiltInPack& pack)
    : m_file(recordsFile(pack.id)), m_records{{}, pack.title().toStdString()}
{
    load();
}

bool RecordBook::load()
{
    if (!QFileInfo::exists(m_file))
        return true;
    QByteArray bytes;
    try {
        bytes = readFile(m_file);
    } catch (const FileError& error) {
        m_problem = tr("Scores and progress are not being kept. %1").arg(error.what());
        return false;
    }
    try {
        PackRecords stored = parsed(bytes);
        stored.path = m_records.path;
        stored.name = m_records.name;
        m_records = std::move(stored);
        return true;
    } catch (const FileError& error) {
        QString aside = m_file + ".damaged";
        for (int number = 2; QFileInfo::exists(aside); ++number)
            aside = m_file + ".damaged-" + QString::number(number);
        const bool moved = QFile::rename(m_file, aside);
        m_problem = tr("This pack's scores and progress could not be read, so they start afresh. "
                       "The old file is %2.\nThe cause: %1")
                        .arg(error.what(), QDir::toNativeSeparators(moved ? aside : m_file));
        return moved;
    }
}

void RecordBook::change(const std::function<void(PackRecords&)>& edit)
{
    recordsFolder().mkpath(".");
    QLockFile lock(m_file + ".lock");
    lock.tryLock(lockMilliseconds); // Without it the write is still whole.
    const bool mayWrite = m_unsaved || load();
    edit(m_records);
    if (!mayWrite)
        return;
    try {
        writeFile(m_file, QByteArray::fromStdString(writeRecords(m_records)));
        if (std::exchange(m_unsaved, false))
            m_problem.clear();
    } catch (const FileError& error) {
        m_problem = tr("Scores and progress are not being kept. %1").arg(error.what());
        m_unsaved = true;
    }
}

HighScore RecordBook::blankScore() const
{
    return {.player = QSettings().value(playerNameKey).toString().toStdString(),
            .date = QDateTime::currentDateTime().toString(Qt::ISODate).toStdString()};
}

void RecordBook::setPlayerName(const QString& name)
{
    QSettings().setValue(playerNameKey, name);
}

std::vector<PackRecords> RecordBook::ofKnownPacks()
{
    std::vector<PackRecords> known;
    for (const QFileInfo& file :
         recordsFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        try {
            if (PackRecords records = parsed(readFile(file.filePath()));
                pathExists(pathFromStored(QString::fromStdString(records.path))))
                known.push_back(std::move(records));
        } catch (const FileError&) {
            continue; // Its pack says so when it is opened.
        }
    }
    return known;
}

} // namespace ringbrick
