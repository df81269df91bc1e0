#pragma once

#include "engine/formats/element.h"
#include "engine/formats/peers/level_codes.h"

// KBreakOut's level sets: XML, or an older INI form.

namespace ringbrick::kbreakout {

const CodeBook& book();

/// A `[levelN]` of the INI form, with its keys. A level may have several.
struct Section {
    int level = 0; ///< From 1.
    int line = 0;
    Span number;
    Span core;  ///< From its heading to the end of its last key.
    Span whole; ///< With the comments right above it.
};

/// The INI form, with its levels as the XML form would have them. The `span` of a line or a gift is
/// its line of the file, and `inside` its value. A gift that overrides an earlier key has the
/// attribute "Again". A line past a gap in the numbers is an "Unreached".
struct IniSet {
    Element root;
    std::vector<Section> sections;    ///< In the order of the text.
    std::optional<Section> unreached; ///< The lowest past a gap in the numbers.
};

bool isIni(std::string_view text);
IniSet parseIni(std::string_view text, Oddities& oddities);

struct LineText {
    const Element* element = nullptr;
    int row = 0; ///< From 0.
    QString codes;
};

struct GiftText {
    const Element* element = nullptr;
    std::string type;
    int count = 1;
    std::optional<GameCell> position; ///< As stated, though the game heeds it only for one gift.
    std::vector<GameCell> holders;    ///< The bricks that the import has put it on.

    /// Whether the game always puts it on the same brick.
    bool isFixed() const { return count == 1 && position && holders == std::vector{*position}; }
};

struct LevelText {
    const Element* element = nullptr;
    std::vector<LineText> lines;
    std::vector<GiftText> gifts;
};

struct ReadSet {
    Pack pack;
    std::vector<LevelText> levels; ///< They point into the root that was read.
};

/// An attribute, or else a child's text.
std::optional<std::string_view> valueOf(const Element& element, std::string_view key);
ReadSet readLevels(const Element& root, Source& source, Oddities& oddities, Conversion& conversion);

/// What is to change in the text of a level.
struct LevelChanges {
    struct Recount {
        const GiftText* gift = nullptr;
        int count = 0;
    };

    std::vector<LineText> lines; ///< Those that it has, with their new codes.
    std::map<int, std::string> newRows;
    std::vector<Recount> recounts;
    std::map<GameCell, std::string> newGifts;
};

/// For a new level, `origin` is empty.
LevelChanges changesOf(const LevelEdit& edit, const LevelText& origin, Conversion& conversion);

/// As "column,row", from 1.
std::string positionText(GameCell cell);
void noteIfBrickless(const LevelCodes& codes, Conversion& conversion);
void noteWhereToPutIt(Conversion& conversion);

QByteArray write(const Pack& pack, const ExportOptions& options, Conversion& conversion);
QByteArray writeLikeXml(const Pack& pack, const Pack& original, Source& source,
                        Conversion& conversion);
QByteArray writeLikeIni(const Pack& pack, const Pack& original, Source& source,
                        Conversion& conversion);

} // namespace ringbrick::kbreakout
