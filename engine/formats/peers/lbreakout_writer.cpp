#include "engine/formats/peers/lbreakout.h"

#include "engine/formats/peers/level_codes.h"
#include "engine/formats/rewriting/sequence.h"
#include "engine/formats/text_input.h"

namespace ringbrick::lbreakout {
namespace {

/// The game would take the rest of a line of 1,022 bytes for the next one.
constexpr std::size_t longestLine = 1'000;
constexpr auto usualVersion = "1.00";

std::string oneLine(const std::string& name, Conversion& conversion)
{
    std::string line = name;
    std::ranges::replace_if(
        line, [](char byte) { return byte == '\n' || byte == '\r' || byte == 0; }, ' ');
    if (line.size() > longestLine) {
        line.resize(longestLine);
        while (!QByteArrayView(line).isValidUtf8())
            line.pop_back();
    }
    if (line != name)
        conversion.note(
            Message::tr("a name is put on one line of at most %1 bytes").arg(longestLine));
    return line;
}

std::optional<std::string> versionOf(const Pack& pack)
{
    const auto kept = pack.properties.find(versionKey);
    const auto* version =
        kept == pack.properties.end() ? nullptr : std::get_if<std::string>(&kept->second);
    return version ? std::optional(*version) : std::nullopt;
}

char bonusOf(const CellCode& code)
{
    return code.item.empty() ? '.' : code.item.front();
}

/// Without its last line end.
std::string levelText(const std::string& author, const std::string& title, const LevelCodes& codes,
                      Conversion& conversion)
{
    std::string bricks;
    std::string bonuses;
    for (int row = 0; row < rows; ++row) {
        bricks += '\n' + brickRow(codes, row, book());
        bonuses += '\n';
        for (int column = 0; column < columns; ++column)
            bonuses += bonusOf(codeAt(codes, {row, column}));
    }
    return "Level:\n" + oneLine(author, conversion) + '\n' + oneLine(title, conversion) +
           "\nBricks:" + bricks + "\nBonus:" + bonuses;
}

class Rewriter {
public:
    Rewriter(std::string_view text, bool isFileUtf8, Conversion& conversion)
        : m_text(text), m_isFileUtf8(isFileUtf8), m_conversion(conversion)
    {
    }

    Splices editsOf(const LevelEdit& edit, const LevelText& origin) const
    {
        Splices splices;
        for (const auto& [was, name] :
             {std::pair{origin.author, edit.level.author}, {origin.title, edit.level.name}}) {
            if (was != name)
                splices.push_back({Span::of(was, m_text), oneLine(name, m_conversion)});
        }
        std::array<std::map<int, char>, rows> bricks;
        std::array<std::map<int, char>, rows> bonuses;
        for (const GameCell cell : edit.changedCells()) {
            const CellCode before = codeAt(edit.before, cell);
            const CellCode after = codeAt(edit.after, cell);
            if (after.brick != before.brick)
                bricks.at(cell.row)[cell.column] = after.brick == 0 ? '.' : after.brick;
            // A new brick must not pick up a bonus that lay on its empty cell.
            const std::string lying(1,
                                    cellsOf(origin.bonuses[cell.row], m_isFileUtf8)[cell.column]);
            if (after.item != (book().findItem(lying) ? lying : std::string()))
                bonuses.at(cell.row)[cell.column] = bonusOf(after);
        }
        for (int row = 0; row < rows; ++row) {
            editRow(origin.bricks[row], bricks[row], splices);
            editRow(origin.bonuses[row], bonuses[row], splices);
        }
        return splices;
    }

private:
    void editRow(std::string_view row, const std::map<int, char>& codes, Splices& splices) const
    {
        if (codes.empty())
            return;
        // A letter of several bytes is several empty cells, of which one may now be taken.
        std::string cells = cellsOf(row, m_isFileUtf8);
        std::ranges::replace_if(cells, [](unsigned char byte) { return byte >= 0x80; }, '.');
        for (const auto& [column, code] : codes)
            cells[column] = code;
        splices.push_back({Span::of(row, m_text), cells});
    }

    std::string_view m_text;
    bool m_isFileUtf8;
    Conversion& m_conversion;
};

} // namespace

QByteArray write(const Pack& pack, const ExportOptions& /*options*/, Conversion& conversion)
{
    std::string text =
        "Version: " + oneLine(versionOf(pack).value_or(usualVersion), conversion) + '\n';
    for (std::size_t done = 0; const Level& level : pack.levels) {
        conversion.step(done++, pack.levels.size());
        text += levelText(level.author.empty() ? pack.author : level.author, level.name,
                          fittedCodes(pack, level, book(), conversion), conversion) +
                '\n';
    }
    return QByteArray::fromStdString(text);
}

QByteArray writeLike(const Pack& pack, const Pack& original, Source& source, Conversion& conversion)
{
    const std::string text = lenientText(source.bytes);
    Conversion unheard;
    const SetText set = parse(text, unheard);
    Q_ASSERT(set.levels.size() == original.levels.size());
    Splices splices;
    if (const std::optional<std::string> version = versionOf(pack);
        version && *version != set.version.value_or(usualVersion)) {
        const std::string line = oneLine(*version, conversion);
        splices.push_back(set.version ? Splice{Span::of(*set.version, text), line}
                                      : Splice{{}, "Version: " + line + '\n'});
    }
    Sequence levels{.gap = "\n"};
    for (const LevelText& level : set.levels)
        levels.places.push_back({Span::of(level.whole, text)});
    const Rewriter rewriter(text, QByteArrayView(source.bytes).isValidUtf8(), conversion);
    std::vector<Member> members;
    forEachEdit(pack, original, lbreakoutFormat(), conversion, [&](const LevelEdit& edit) {
        if (edit.origin)
            members.push_back(
                {*edit.origin, false, rewriter.editsOf(edit, set.levels[*edit.origin])});
        else
            members.push_back(
                {0,
                 true,
                 {{levels.places[0].core,
                   levelText(edit.level.author, edit.level.name, edit.after, conversion)}}});
    });
    std::ranges::move(rearranged(text, levels, std::move(members)), std::back_inserter(splices));
    return savedWith(source.bytes, std::move(splices), conversion);
}

} // namespace ringbrick::lbreakout
