#include "tests/fuzz/targets.h"

#include "engine/analysis/problems.h"
#include "engine/formats/format.h"
#include "engine/formats/pictures/mosaic.h"
#include "engine/formats/pictures/repainting.h"
#include "engine/formats/text_input.h"
#include "engine/json/pack_json.h"
#include "engine/json/records_json.h"
#include "engine/json/replay_json.h"

#include <QTemporaryDir>

#include <cmath>
#include <iostream>

namespace ringbrick::test {
namespace {

void require(bool holds, std::string_view promise)
{
    if (!holds) {
        std::cerr << "Broken promise: " << promise << '\n';
        std::abort();
    }
}

void playASecond(Game game, const Pilot& pilot)
{
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        game.tick(pilot(game));
        for (const PlayBall& ball : game.balls())
            require(std::isfinite(length(ball.flight.positionAt(game.time()))),
                    "a ball is somewhere");
    }
}

/// Each effect, and then each of the pack's items, acts on what those before it have left.
void playEveryItem(Game game)
{
    const auto tick = [&] { game.tick({.steer = game.ticks() % 2 == 0 ? 1 : -1, .launch = true}); };
    for (const ItemInfo& effect : effectTable) {
        game.give(effect.item);
        tick();
    }
    for (const ItemSort& item : game.itemSet().all()) {
        if (!item.isOwn)
            continue;
        game.giveDrop(item.name);
        tick();
    }
    playASecond(game, [](const Game&) { return Input{.launch = true}; });
}

void requireSavedWhole(const Pack& pack)
{
    try {
        Warnings warnings;
        require(readPack(writePack(pack), warnings) == pack && warnings.empty(),
                "what loads is saved whole");
    } catch (const FileError& error) {
        require(false, error.what());
    }
}

void tryPack(const Pack& pack)
{
    requireSavedWhole(pack);
    Game game(pack, pack.levels.back(), {.endless = true});
    // A serve alone would seldom reach a brick in time.
    game.addBall(game.world().arena().center(), {0.3, -1});
    playEveryItem(game);
    if (hasPlot(pack.levels.back()))
        findProblems(pack, pack.levels.back());
    for (const Item item : {Item::Multiball, Item::Laser, Item::Bomb, Item::Shield})
        game.give(item);
    playASecond(game, [](const Game& now) {
        return Input{.steer = now.ticks() < 40 ? 1 : -1, .launch = true};
    });
}

template <class Read, class Use>
bool attempt(const Read& read, const Use& use)
{
    std::optional<decltype(read())> loaded;
    try {
        loaded = read();
    } catch (const FileError&) {
        return false;
    }
    use(*loaded);
    return true;
}

template <Format (*format)()>
bool tryFormat(std::string_view bytes)
{
    static const QTemporaryDir nothingBeside;
    return attempt(
        [&] {
            // The result does not count: a reader must be safe with whatever it is given.
            format().recognises(bytes, lenientText(bytes));
            Source source{bytes, nothingBeside.filePath("input")};
            Conversion conversion;
            return format().read(source, conversion);
        },
        tryPack);
}

/// The decoders are Qt's, so this takes four bytes of options and then raw pixels.
bool tryMosaic(std::string_view bytes)
{
    const auto byteAt = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
    const int pixels = static_cast<int>(bytes.size() / 4) - 1;
    if (pixels < 1)
        return false;
    const int width = 1 + byteAt(0) % pixels;
    QImage picture(width, pixels / width, QImage::Format_RGBA8888);
    std::ranges::copy(bytes.substr(4, picture.sizeInBytes()), picture.bits());
    const Mosaic mosaic{byteAt(1) % 2 == 1, byteAt(2) % 40, 1 + byteAt(3) % Mosaic::mostColors};
    return attempt([&] { return mosaicOf(picture, mosaic); }, tryPack);
}

/// What is read also takes an edit in its own text.
bool tryGameJson(std::string_view bytes)
{
    if (!tryFormat<gameJsonFormat>(bytes))
        return false;
    Source source{bytes};
    Conversion conversion;
    const Pack original = gameJsonFormat().read(source, conversion);
    Pack edited = original;
    Level& level = edited.levels.front();
    level.name += '!';
    std::ranges::reverse(level.blocks);
    level.rings.clear();
    attempt([&] { return gameJsonFormat().writeLike(edited, original, source, conversion); },
            [](const QByteArray& written) { require(!written.isEmpty(), "an edit is written"); });
    return true;
}

/// Four bytes of options, and then a byte for each pixel, so that equal ones are likely.
bool tryPixelArt(std::string_view bytes)
{
    const auto byteAt = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
    const int pixels = static_cast<int>(bytes.size()) - 4;
    if (pixels < 1)
        return false;
    const int width = 1 + byteAt(0) % pixels;
    QImage picture(width, pixels / width, QImage::Format_ARGB32);
    for (int at = 0; at < width * picture.height(); ++at) {
        const int shade = byteAt(4 + at);
        picture.setPixel(at % width, at / width, qRgba(shade, 3 * shade, 7 * shade, shade + 128));
    }
    Source source{
        .options = {.mosaic = {.colors = byteAt(1) % 8}, .table = {byteAt(2) % 8, byteAt(3) % 8}}};
    Conversion conversion;
    const auto read = [&] {
        const std::optional<PixelArt> art = PixelArt::of(picture, source.options);
        if (!art)
            return mosaicOf(picture, source.options.mosaic);
        Pack pack = art->read(source, conversion);
        require(repainted(picture, *art, pack, pack, conversion) == picture,
                "no edit paints nothing");
        return pack;
    };
    return attempt(read, tryPack);
}

/// What reads must also go back: unchanged as it is, and changed without a fault.
bool tryGameFile(std::string_view bytes)
{
    const Format format = gridFormat();
    Source source{bytes};
    Conversion conversion;
    const auto tryWayBack = [&](const Pack& original) {
        requireSavedWhole(original); // Playing plain boxes would only slow the search.
        require(format.writeLike(original, original, source, conversion) == QByteArrayView(bytes),
                "no edit changes no byte");
        Pack pack = original;
        pack.levels.push_back(pack.levels.front());
        pack.levels.back().name = "Moat";
        for (Block& block : pack.levels.back().blocks)
            block.y += block.h;
        std::vector<Block>& blocks = pack.levels.front().blocks;
        blocks.resize(blocks.size() / 2);
        std::ranges::reverse(pack.levels);
        attempt([&] { return format.writeLike(pack, original, source, conversion); },
                [](const QByteArray&) {});
    };
    return attempt([&] { return format.read(source, conversion); }, tryWayBack);
}

bool tryReplay(std::string_view bytes)
{
    Warnings warnings;
    return attempt([&] { return readReplay(bytes, warnings); },
                   [&](const Replay& replay) {
                       require(readReplay(writeReplay(replay), warnings) == replay,
                               "a replay is saved whole");
                       playASecond(replay.start(), replay.pilot());
                   });
}

bool tryRecords(std::string_view bytes)
{
    Warnings warnings;
    return attempt([&] { return readRecords(bytes, warnings); },
                   [&](const PackRecords& records) {
                       require(readRecords(writeRecords(records), warnings) == records,
                               "records are saved whole");
                   });
}

} // namespace

std::span<const FuzzTarget> fuzzTargets()
{
    static constexpr auto targets = std::to_array<FuzzTarget>({
        {"bricks", tryFormat<bricksFormat>},
        {"replay", tryReplay},
        {"records", tryRecords},
        {"lbreakout", tryFormat<lbreakoutFormat>},
        {"kbreakout", tryFormat<kbreakoutFormat>},
        {"tmx", tryFormat<tmxFormat>},
        {"tmj", tryFormat<tmjFormat>},
        {"grid", tryGameFile},
        {"code", tryGameFile},
        {"list", tryGameFile},
        {"mosaic", tryMosaic},
        {"pixels", tryPixelArt},
        {"png", tryFormat<pngFormat>},
        {"svg", tryFormat<svgFormat>},
        {"html", tryFormat<webPageFormat>},
        {"json", tryGameJson},
    });
    return targets;
}

} // namespace ringbrick::test
