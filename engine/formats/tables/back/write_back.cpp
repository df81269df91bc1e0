#include "engine/formats/tables/back/write_back.h"

#include "engine/formats/omissions.h"
#include "engine/formats/rewriting/level_origins.h"
#include "engine/formats/tables/back/level_edits.h"
#include "engine/formats/text_input.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

using Origins = std::vector<std::optional<int>>;

/// A kind that is new to the file, and stands mostly where one that is gone did, is that one.
void findKnownKinds(Rewrite& rewrite, const Origins& origins)
{
    const Pack& original = rewrite.reading.pack;
    const KindIndex before(original.kinds);
    const KindIndex now(rewrite.pack.kinds);
    for (const Kind& kind : rewrite.pack.kinds) {
        if (before.find(kind.name))
            rewrite.knownKinds[kind.name] = kind.name;
    }
    std::map<std::string, std::map<std::string, int>> replaced;
    for (std::size_t index = 0;
         index < origins.size() && rewrite.knownKinds.size() < original.kinds.size(); ++index) {
        std::map<std::pair<double, double>, const std::string*> gone;
        for (const Block& block : original.levels[origins[index].value_or(0)].blocks) {
            if (origins[index] && !now.find(block.kind))
                gone[{block.x, block.y}] = &block.kind;
        }
        for (const Block& block : rewrite.pack.levels[index].blocks) {
            if (const auto old = gone.find({block.x, block.y});
                old != gone.end() && !before.find(block.kind))
                ++replaced[block.kind][*old->second];
        }
    }
    for (const auto& [kind, counts] : replaced) {
        const std::string& old = std::ranges::max_element(counts, {}, [](const auto& count) {
                                     return count.second;
                                 })->first;
        // A name that could be the game's own symbol is meant as that.
        const bool isSymbol =
            parseNumber(kind) || kind.size() <= std::min<std::size_t>(old.size(), 2);
        if (!isSymbol)
            rewrite.knownKinds[kind] = old;
    }
}

void noteKinds(const Rewrite& rewrite)
{
    const KindIndex before(rewrite.reading.pack.kinds);
    for (Kind kind : rewrite.pack.kinds) {
        const std::string* known = rewrite.knownKind(kind.name);
        const std::string name = std::exchange(kind.name, known ? *known : "");
        if (known && kind != before.at(*known))
            rewrite.conversion.note(Message::tr("the changes to the kind %1 are left out, as the "
                                                "game decides what its symbols are")
                                        .arg(inQuotes(name)));
    }
}

void noteLevel(const Level& level, const Level* origin, const Rewrite& rewrite)
{
    Conversion& conversion = rewrite.conversion;
    noteOmissions(rewrite.pack, level, gridFormat(), conversion);
    LevelSettings settings = level.settings();
    LevelSettings usual = origin ? origin->settings() : LevelSettings{.arena = level.arena};
    for (LevelSettings* each : {&settings, &usual}) {
        // These are told of elsewhere, or are the editor's alone.
        each->name = each->goal = {};
        each->groups = {};
        each->face = {};
        each->chosen.gridWidth = each->chosen.gridHeight = std::nullopt;
        each->chosen.ballRadius = origin ? each->chosen.ballRadius : std::nullopt;
        each->gridGap = each->gridOffsetX = each->gridOffsetY = each->gridStagger = 0;
    }
    conversion.note(
        Message::tr("a level's settings, such as its arena, speed or lives, are left out"),
        settings == usual ? 0 : 1);
    std::set<Properties> known = {{}};
    for (const Block& block : origin ? origin->blocks : std::span<const Block>())
        known.insert(block.properties);
    for (const Block& block : level.blocks) {
        conversion.note(Message::tr("a drop is left out"), block.drop.empty() ? 0 : 1);
        conversion.note(Message::tr("a change to a block's own properties is left out"),
                        !origin || known.contains(block.properties) ? 0 : 1);
    }
}

/// The last guard: with the same choices, the new text must give the levels that were meant.
bool readsBack(const QByteArray& bytes, const Rewrite& rewrite, ImportOptions options,
               const std::vector<int>& bricks)
{
    for (std::size_t index = 0; index < rewrite.table.symbols.size(); ++index) {
        const Symbol& symbol = rewrite.table.symbols[index];
        if (rewrite.reading.uses[index].count > 0 && !symbol.role && !symbol.isLiteral)
            options.symbols.choose(symbol.name, rewrite.reading.uses[index].role);
    }
    try {
        Conversion unheard;
        const std::string text = lenientText(std::string_view(bytes.data(), bytes.size()));
        const Table table = tableOf(text, options, unheard);
        const Pack pack = readingOf(table, options.symbols, rewrite.reading.frame, unheard).pack;
        return std::ranges::equal(pack.levels, bricks, {}, &Level::brickCount);
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

QByteArray writeBack(const Pack& pack, const Pack& /*original*/, Source& source,
                     Conversion& conversion)
{
    const std::string text = lenientText(source.bytes);
    Conversion unheard;
    const Table table = tableOf(text, source.options, unheard);
    Reading reading = readingOf(table, source.options.symbols, {}, unheard);
    if (const std::optional<Frame> kept = Frame::keptIn(pack); kept && kept->isLike(reading.frame))
        reading = readingOf(table, source.options.symbols, kept, unheard);
    const Origins origins = levelOrigins(pack, reading.pack);
    Rewrite rewrite{table, reading, pack, conversion};
    findKnownKinds(rewrite, origins);
    noteOmissions(pack, gridFormat(), conversion);
    noteKinds(rewrite);
    for (std::size_t index = 0; index < origins.size(); ++index) {
        const std::optional<int> origin = origins[index];
        noteLevel(pack.levels[index], origin ? &reading.pack.levels[*origin] : nullptr, rewrite);
    }
    LevelEdits edits = levelEdits(rewrite, origins);
    std::erase_if(edits.splices,
                  [&](const Splice& splice) { return splice.span.in(text) == splice.text; });
    const bool isChanged = !edits.splices.empty();
    QByteArray bytes = savedWith(source.bytes, std::move(edits.splices), conversion);
    if (isChanged && !readsBack(bytes, rewrite, source.options, edits.bricks))
        conversion.lose(
            Message::tr("read again, the file would not give the same levels: one may be "
                        "too empty to be found, or a name may look like a row"));
    return bytes;
}

} // namespace ringbrick::tables
