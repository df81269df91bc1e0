#include "editor/document/recovery.h"

#include "engine/formats/file_io.h"
#include "engine/json/json_writer.h"
#include "engine/json/object_reader.h"
#include "engine/json/pack_json.h"
#include "engine/level/limits.h"

#include <QDir>
#include <QUuid>

namespace ringbrick {
namespace {

/// From the first edit that the copy lacks. Later edits do not put it off.
constexpr int delayMilliseconds = 1'500;
constexpr std::string_view originComment = "// Unsaved work: ";

QString lockPathOf(const QString& file)
{
    return file + ".lock";
}

/// Whether no running editor holds it.
bool take(QLockFile& lock)
{
    lock.setStaleLockTime(0); // Stale only once its process is gone, however old.
    // Qt never finds a lock stale that is empty, as after a power cut, or names another host. But
    // a running editor also has the system lock the file, which then cannot be removed.
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

bool isLeftOver(QLockFile& lock)
{
    // What can be neither taken nor read is no editor's lock.
    return take(lock) || !lock.getLockInfo(nullptr, nullptr, nullptr);
}

void read(Recovery::Leftover& leftover)
{
    try {
        const std::string text = readFile(leftover.file).toStdString();
        Warnings warnings;
        leftover.pack = readPack(text, warnings);
        if (text.starts_with(originComment)) {
            const JsonTree tree(
                text.substr(originComment.size(), text.find('\n') - originComment.size()));
            ObjectReader origin(tree.root(), warnings);
            leftover.originalPath = pathFromStored(QString::fromStdString(origin.text("path")));
            if (const auto sources = origin.find("importedFrom")) {
                for (const JsonValue source : *sources)
                    leftover.importedFrom.append(
                        pathFromStored(QString::fromStdString(readText(source))));
            }
            leftover.originalDigest = QByteArray::fromStdString(origin.text("digest"));
            leftover.level = static_cast<int>(readNumber(origin.require("level"),
                                                         {Unit::Count, 1, limits::levels})) -
                             1;
        }
    } catch (const FileError&) {
        leftover.originalPath.clear(); // The pack, if it was read, is still worth offering.
    }
}

} // namespace

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_file(folder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".bricks"),
      m_lock(lockPathOf(m_file))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::writeCopy);
    // Queued, since typing takes its step back, and so looks saved, for an instant at each key.
    connect(&document, &Document::historyChanged, this, &Recovery::followDocument,
            Qt::QueuedConnection);
    for (const auto signal : {&Document::packReset, &Document::saved})
        connect(&document, signal, this,
                [this] { m_originalDigest = fileDigest(m_document.path()); });
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
}

QString Recovery::folder()
{
    // Qt knows the state folder only from 6.7 on.
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (QDir::isAbsolutePath(state) ? state : QDir::homePath() + "/.local/state") +
           "/ringbrick/recovery";
}

void Recovery::followDocument()
{
    if (!m_document.isModified())
        clear();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::writeCopy()
{
    // Only in mid-drag, and the drag's end comes back here.
    if (m_document.passedLimit())
        return;
    try {
        makeFolder(folder(), Readers::OwnerOnly);
    } catch (const FileError& error) {
        emit failed(error.what());
        return;
    }
    if (!m_lock.isLocked() && !take(m_lock)) {
        emit failed(tr("%1 cannot be written to").arg(QDir::toNativeSeparators(folder())));
        return;
    }
    m_hasCopy = true;
    m_writer.clear();
    JsonWriter origin =
        JsonWriter::object().text("path", storedPath(m_document.path()).toStdString());
    origin.text("digest", m_originalDigest.toStdString())
        .number("level", m_document.levelIndex() + 1);
    JsonWriter sources = JsonWriter::list();
    for (const QString& source : m_document.importedFrom())
        sources.item(jsonString(storedPath(source).toStdString()));
    if (!sources.isEmpty())
        origin.member("importedFrom", sources.oneLine());
    m_writer.start([this, pack = m_document.pack(),
                    firstLine = std::string(originComment) + origin.oneLine()] {
        try {
            const std::string text = firstLine + '\n' + writePack(pack);
            if (text.size() > limits::fileBytes)
                throw FileError(
                    tr("the pack is past the limit of 64 MiB, and too large to save as well")
                        .toStdString());
            writeFile(m_file, QByteArray::fromStdString(text), Readers::OwnerOnly);
        } catch (const FileError& error) {
            emit failed(error.what());
        }
    });
}

void Recovery::clear()
{
    m_delay.stop();
    if (!std::exchange(m_hasCopy, false))
        return;
    m_writer.clear();
    m_writer.start([this] { QFile::remove(m_file); });
}

std::vector<Recovery::Leftover> Recovery::leftovers()
{
    // Release 1 left the folder open to everyone.
    QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    std::vector<Leftover> found;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.bricks"}, QDir::Files, QDir::Time)) {
        Leftover leftover{.file = file.filePath(),
                          .written = file.lastModified(),
                          .lock = std::make_shared<QLockFile>(lockPathOf(file.filePath()))};
        if (isLeftOver(*leftover.lock) && QFile::exists(leftover.file)) {
            read(leftover);
            found.push_back(std::move(leftover));
        }
    }
    return found;
}

void Recovery::restore(const Leftover& leftover)
{
    const bool savedSince = pathExists(leftover.originalPath) &&
                            fileDigest(leftover.originalPath) != leftover.originalDigest;
    m_document.reset(leftover.pack.value(), savedSince ? QString() : leftover.originalPath,
                     leftover.importedFrom);
    m_document.markUnsaved();
    m_document.setLevelIndex(leftover.level);
    // The old copy goes only once there is a new one.
    writeCopy();
    m_writer.waitForDone();
    if (QFile::exists(m_file))
        discard(leftover);
}

void Recovery::discard(const Leftover& leftover)
{
    QFile::remove(leftover.file);
}

QString Recovery::setAside(const Leftover& leftover)
{
    const QString path = leftover.file + ".damaged";
    return QFile::rename(leftover.file, path) ? path : leftover.file;
}

} // namespace ringbrick
