#pragma once

#include <QLabel>

class QAbstractButton;
class QMenu;
class QScrollBar;

// The look of the widgets about a game: dark like the board, whatever the desktop's theme.

namespace ringbrick {

/// Also gives its children the dark palette.
void fillDark(QWidget& widget);

/// Shows plain text. `size` is a factor on the usual font's.
QLabel* makeLabel(const QColor& color, double size = 1, QFont::Weight weight = QFont::Normal);

/// Like makeLabel(), but takes what width is left, and ends in "…" where that is too little.
QLabel* makeEliding(const QColor& color, double size = 1, QFont::Weight weight = QFont::Normal);

void setInk(QLabel& label, const QColor& color);

void styleMenu(QMenu& menu);
void styleScrollBar(QScrollBar& bar);

enum class ButtonLook { Quiet, Plain, Primary };
void styleButton(QAbstractButton& button, ButtonLook look);

} // namespace ringbrick
