#pragma once

#include <QCoreApplication>

#include <array>

namespace ringbrick {

/// A pack inside the program that the player offers.
struct BuiltInPack {
    const char* id; ///< For builtInPack() and the command line; also names its file of records.
    const char* text;

    QString title() const { return QCoreApplication::translate("ringbrick::Chooser", text); }
};

/// The player opens on the first.
inline constexpr std::array builtInPacks = {
    BuiltInPack{"starter", QT_TRANSLATE_NOOP("ringbrick::Chooser", "Starter pack")},
    BuiltInPack{"wonder", QT_TRANSLATE_NOOP("ringbrick::Chooser", "Wonder pack")}};

} // namespace ringbrick
