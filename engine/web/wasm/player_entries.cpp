#include "engine/json/pack_json.h"
#include "engine/json/records_json.h"
#include "engine/json/replay_json.h"
#include "engine/scene/tokens.h"
#include "engine/web/wasm/bridge.h"
#include "engine/web/wasm/web_player.h"

namespace ringbrick {
namespace {

std::unique_ptr<WebPlayer> player;
std::unique_ptr<Mixer> mixer;

} // namespace

#define RINGBRICK_IMPORT_GL(Result, name, parameters)                                              \
    RINGBRICK_IMPORT("gl", #name) Result name parameters;
RINGBRICK_GL_CALLS(RINGBRICK_IMPORT_GL)
RINGBRICK_IMPORT("gl", "uploadTokens") void uploadTokens();
/// Each cell is five numbers: its picture's, and its left, top, width and height.
RINGBRICK_IMPORT("gl", "uploadSheet") void uploadSheet(int side, const int* cells, int count);
RINGBRICK_IMPORT("gl", "uploadPicture") float uploadPicture(int picture);

namespace {

/// Pictures are numbered in the order of their names.
int numberOfPicture(const std::string& name)
{
    const Pictures& pictures = player->pack().pictures;
    return static_cast<int>(std::distance(pictures.begin(), pictures.find(name)));
}

const Pictures::value_type& pictureNumbered(int number)
{
    return *std::next(player->pack().pictures.begin(), number);
}

/// The page has drawn the pack's tokens and decoded its pictures beforehand.
ArtSource pageArt()
{
    return {[](const ItemSet& /*items*/) { uploadTokens(); },
            [](const PictureSheet& sheet) {
                std::vector<int> cells;
                for (const PictureSheet::Cell& cell : sheet.cells)
                    cells.insert(cells.end(), {numberOfPicture(cell.name), cell.corner.x,
                                               cell.corner.y, cell.size.x, cell.size.y});
                uploadSheet(sheet.side, cells.data(), static_cast<int>(sheet.cells.size()));
            },
            [](const std::string& name, const Picture& /*picture*/) {
                return uploadPicture(numberOfPicture(name));
            }};
}

} // namespace

// What player_core.ts calls. Each player on a page has an instance of its own.

RINGBRICK_EXPORT(openPlayer) void openPlayer()
{
    Warnings ignored;
    player = std::make_unique<WebPlayer>(readPack(takeArgument(), ignored));
}

RINGBRICK_EXPORT(tryRecords) void tryRecords()
{
    Warnings ignored;
    readRecords(takeArgument(), ignored);
}

RINGBRICK_EXPORT(setRecords) void setRecords()
{
    Warnings ignored;
    player->setRecords(readRecords(takeArgument(), ignored));
}

RINGBRICK_EXPORT(takeChangedRecords) const Reply* takeChangedRecords()
{
    return reply(player->takeChangedRecords());
}

RINGBRICK_EXPORT(setDate) void setDate()
{
    player->setDate(takeArgument());
}

RINGBRICK_EXPORT(setPlayerName) void setPlayerName()
{
    player->setPlayerName(takeArgument());
}

RINGBRICK_EXPORT(overview) const Reply* overview()
{
    return reply(player->overview());
}

/// A level below 0 goes on with the unfinished run.
RINGBRICK_EXPORT(startRun) void startRun(int level, std::uint32_t seed)
{
    player->startRun(level < 0 ? std::nullopt : std::optional(level), seed);
}

RINGBRICK_EXPORT(carryOn) bool carryOn(std::uint32_t seed)
{
    return player->carryOn(seed);
}

RINGBRICK_EXPORT(leave) void leave()
{
    player->leave();
}

RINGBRICK_EXPORT(advance) void advance(double seconds)
{
    player->advance(seconds);
}

RINGBRICK_EXPORT(status) const Reply* status()
{
    return reply(player->status());
}

RINGBRICK_EXPORT(playerReplay) const Reply* playerReplay()
{
    return reply(writeReplay(player->live().session().replay()));
}

RINGBRICK_EXPORT(act) void act()
{
    player->live().act();
}

RINGBRICK_EXPORT(setPaused) void setPaused(bool paused)
{
    player->live().setPaused(paused);
}

RINGBRICK_EXPORT(pointAt) void pointAt(double x, double y)
{
    player->pointAt({x, y});
}

RINGBRICK_EXPORT(drag) void drag(double x, double y)
{
    player->drag({x, y});
}

RINGBRICK_EXPORT(tilt) void tilt(double x, double y, double seconds)
{
    player->tilt({x, y}, seconds);
}

RINGBRICK_EXPORT(steer) void steer(int direction)
{
    player->steer(direction);
}

/// Of an item of the game in play.
RINGBRICK_EXPORT(token) const Reply* token(int sort)
{
    return reply(tokenSvg(player->live().game().itemSet()[sort]));
}

RINGBRICK_EXPORT(tokenSheet) const Reply* tokenSheet()
{
    return reply(tokenSheetSvg(ItemSet(player->pack().items)));
}

RINGBRICK_EXPORT(pictureCount) int pictureCount()
{
    return static_cast<int>(player->pack().pictures.size());
}

RINGBRICK_EXPORT(pictureName) const Reply* pictureName(int picture)
{
    return reply(pictureNumbered(picture).first);
}

RINGBRICK_EXPORT(pictureUrl) const Reply* pictureUrl(int picture)
{
    return replyWith(std::as_bytes(std::span(pictureNumbered(picture).second.url())));
}

/// Replies with the shader compiler's complaint, if any.
RINGBRICK_EXPORT(attach) const Reply* attach()
{
#define RINGBRICK_ADDRESS(Result, name, parameters) name,
    player->attach({RINGBRICK_GL_CALLS(RINGBRICK_ADDRESS) "300 es"}, pageArt());
    return reply(player->problem());
}

RINGBRICK_EXPORT(detach) void detach()
{
    player->detach();
}

RINGBRICK_EXPORT(setLook) void setLook(bool isFlat, bool reducesMotion)
{
    player->setLook({isFlat ? Projection::Flat : Projection::Perspective, reducesMotion});
}

RINGBRICK_EXPORT(setTarget) void setTarget(int width, int height, double pixelRatio)
{
    player->setTarget({0, {width, height}, pixelRatio});
}

RINGBRICK_EXPORT(draw) void draw()
{
    player->draw();
}

RINGBRICK_EXPORT(drawPreview) void drawPreview(int level, bool isFlat)
{
    player->drawPreview(level, isFlat ? Projection::Flat : Projection::Perspective);
}

// A page's frames may come too seldom to feed a stream. So at each new cue all the sound that is
// yet to be heard is mixed afresh, and takes over from the last such stretch.

/// Makes the sounds, which takes a moment.
RINGBRICK_EXPORT(openMixer) void openMixer()
{
    mixer = std::make_unique<Mixer>();
}

/// Replies with left and right in turn, from `seconds` after the start of the last stretch; with
/// nothing if there is no new cue. A rate of 0 drops the cues.
RINGBRICK_EXPORT(mixAhead) const Reply* mixAhead(double seconds, int rate)
{
    static std::vector<std::int16_t> samples;
    const std::vector<Cue> cues = player->takeCues();
    if (cues.empty() || rate == 0)
        return replyWith({});
    mixer->skip(seconds);
    for (const Cue& cue : cues)
        mixer->play(cue);
    samples.resize(2 * static_cast<std::size_t>(mixer->secondsLeft() * rate + 1));
    Mixer(*mixer).fill(samples, rate);
    return replyWith(std::as_bytes(std::span(samples)));
}

} // namespace ringbrick
