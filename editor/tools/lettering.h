#pragma once

#include <QPoint>
#include <QSize>
#include <QString>

#include <vector>

namespace ringbrick {

/// A line of text as dots on a grid.
struct Lettering {
    static constexpr int longestText = 40;

    QSize size;
    std::vector<QPoint> dots; ///< Row by row.
};

/// In our own capitals, seven dots high, if those cover the text; or else in the system's font,
/// twelve high. Empty if that cannot show it either.
Lettering letteringOf(const QString& text);

} // namespace ringbrick
