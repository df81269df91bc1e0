#pragma once

#include <QRegularExpression>
#include <QStringList>

// What the words of a file say.

namespace ringbrick::tables {

/// Of any letter case.
QRegularExpression pattern(const char* text);

/// As opposed to a row of symbols that happen to be letters.
bool readsAsWords(const QString& line);
bool isOneWord(QStringView text);
/// As "Level 2" or "== Stage one ==".
bool isLevelHeading(const QString& line);
/// As a row of our own CSV, whose first brick has an apostrophe before it.
bool startsWithLiteralCell(const QString& text);
/// The length of a "Level 2: " at its start, or 0.
qsizetype labelLength(const QString& name);

/// "levelOne_map2" gives "level", "one", "map".
QStringList wordsOfName(const QString& name);

enum class Hint { Something, None, Level };
/// Whether a thing of that name is a level, or something else.
Hint hintOfName(const QString& name);

/// How surely a symbol says that there is no brick.
enum class Emptiness { None, Dash, MinusOne, Zero, Blank, Sure };
Emptiness emptinessOf(const QString& symbol);

} // namespace ringbrick::tables
