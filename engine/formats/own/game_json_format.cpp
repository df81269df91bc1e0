#include "engine/formats/format.h"

#include "engine/formats/file_io.h"
#include "engine/formats/own/game_json_form.h"
#include "engine/formats/own/game_json_reader.h"
#include "engine/formats/own/json_merge.h"
#include "engine/formats/rewriting/level_origins.h"
#include "engine/formats/text_input.h"

namespace ringbrick {
namespace {

template <GameJsonForm form>
bool looksLikeGameJson(std::string_view /*bytes*/, std::string_view text)
{
    return gameJsonFormOf(text) == form;
}

QByteArray writeAllForGame(const Pack& pack, const ExportOptions& options,
                           Conversion& /*conversion*/)
{
    return QByteArray::fromStdString(writeGameJson(pack, options.coordinates));
}

QByteArray writeForGame(const Pack& pack, const Level& level, const ExportOptions& options,
                        Conversion& /*conversion*/)
{
    return QByteArray::fromStdString(writeGameJson(pack, level, options.coordinates));
}

QByteArray writeLikeGameJson(const Pack& pack, const Pack& original, Source& source,
                             Conversion& conversion)
{
    const JsonTree tree(source.bytes);
    const std::optional<JsonValue> levels = memberOf(tree.root(), "levels");
    const bool isPack = levels && levels->type() == JsonType::Array;
    if (!isPack && pack.levels.size() > 1)
        throw FileError(Message::tr("this file holds one level; choose one with --level"));
    const Coordinates coordinates =
        coordinatesOfGameLevel(isPack ? *levels->begin() : tree.root()).coordinates;
    const auto written = [&](const Pack& each) {
        return isPack ? writeGameJson(each, coordinates)
                      : writeGameJson(each, each.levels.front(), coordinates);
    };
    QByteArray bytes = savedWith(source.bytes,
                                 jsonChanges({lenientText(source.bytes), written(original),
                                              written(pack), levelOrigins(pack, original)}),
                                 conversion);
    // A key that its owner has spelt otherwise would now be there twice.
    Source result{viewOf(bytes)};
    Conversion rereading;
    readGameJson(result, rereading);
    return bytes;
}

} // namespace

Format gameJsonFormat()
{
    return {.id = "json",
            .label = QT_TRANSLATE_NOOP("Format", "Game JSON"),
            .extension = "json",
            .hasUnitScale = true,
            .recognises = looksLikeGameJson<GameJsonForm::Level>,
            .read = readGameJson,
            .writeLevel = writeForGame,
            .writeLike = writeLikeGameJson};
}

Format gameJsonPackFormat()
{
    return {.id = "json-pack",
            .label = QT_TRANSLATE_NOOP("Format", "Game JSON pack"),
            .extension = "json",
            .hasUnitScale = true,
            .recognises = looksLikeGameJson<GameJsonForm::Pack>,
            .read = readGameJson,
            .writePack = writeAllForGame,
            .writeLike = writeLikeGameJson};
}

} // namespace ringbrick
