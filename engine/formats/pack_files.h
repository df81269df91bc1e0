#pragma once

#include "engine/formats/format.h"

#include <QStringList>

// Opening, saving and exporting. All throw FileError with the file's name, the place and the cause.

namespace ringbrick {

struct LoadedPack {
    Pack pack;
    Warnings warnings; ///< With all that could not be carried over.
    const Format* format = nullptr;
    std::vector<LayerChoice> layers;
    QStringList sources;      ///< The file and those that belong to it, as absolute paths.
    std::string commentPlace; ///< Of the first in a .bricks file, which saving would drop.
    Legend legend;
    Warnings assumptions; ///< What an import took the file for.
};

/// Recognises the format by the file's content. A pack from another format is named after its file.
LoadedPack loadPack(const QString& path, const ImportOptions& options = {},
                    Conversion conversion = {});

// Built into the program.
/// resources/levels/NAME.bricks.
Pack builtInPack(const QString& name);
/// What the editor opens on: a rect, a round and a mixed level.
Pack samplePack();
/// What the player plays.
Pack starterPack();

void savePack(const Pack& pack, const QString& path);

/// Writes `pack` to `path`, and returns the files written. When the format holds one level and the
/// pack has several, `path` is a folder that gets a file per level. Some formats are always a
/// folder.
QStringList exportPack(const Pack& pack, const QString& path, const Format& format,
                       const ExportOptions& options, Conversion& conversion);

/// What exportPack() would put in its file; the pack must not need a folder. `name` is for
/// messages.
QByteArray exportedBytes(const Pack& pack, const QString& name, const Format& format,
                         const ExportOptions& options, Conversion& conversion);

/// The game's own file `like`, with the levels of `pack` in place of its own. It is read as
/// `options` say, or else as the pack was imported. The caller must see to
/// Conversion::losesBricks(), or call refuseLoss().
QByteArray bytesLike(const Pack& pack, const QString& like, const ImportOptions& options,
                     Conversion& conversion);

/// Whether it is a text that bytesLike() can put levels into. False if it cannot be read.
bool isGamesOwnText(const QString& path);

/// Throws if the conversion has lost or moved bricks. `name` is for the message.
void refuseLoss(const Conversion& conversion, const QString& name);

bool needsFolder(const Pack& pack, const Format& format);

/// The first of `targets` that is one of `sources`; empty when none is.
QString firstSourceAmong(const QStringList& targets, const QStringList& sources);

/// Tries an export without writing, to learn whether it would lose bricks.
Conversion rehearseExport(const Pack& pack, const Format& format);

/// The files that exportPack() would write.
QStringList exportTargets(const Pack& pack, const QString& path, const Format& format);

} // namespace ringbrick
