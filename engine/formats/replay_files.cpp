#include "engine/formats/replay_files.h"

#include "engine/formats/file_io.h"
#include "engine/json/replay_json.h"
#include "engine/level/limits.h"
#include "engine/picture/stored_pictures.h"

namespace ringbrick {

Replay loadReplay(const QString& path, Warnings& warnings)
{
    const QByteArray bytes = readFile(path);
    return namingFile(path, [&] {
        Replay replay = readReplay(viewOf(bytes), warnings);
        checkPictures(replay.pack);
        return replay;
    });
}

void saveReplay(const Replay& replay, const QString& path)
{
    const std::string text = writeReplay(replay);
    if (replay.ticks() > mostReplayTicks || text.size() > limits::fileBytes)
        throw FileError(shownPath(path),
                        Message::tr("the replay is past the limit of a day's play or 64 MiB"));
    writeFile(path, QByteArray::fromStdString(text));
}

} // namespace ringbrick
