#include "engine/web/wasm/web_player.h"

#include "engine/json/json_writer.h"
#include "engine/json/records_json.h"
#include "engine/json/replay_json.h"
#include "engine/scene/run_lives.h"

namespace ringbrick {
namespace {

/// So that a thumb crosses the board without lifting.
constexpr double dragGain = 1.4;
/// A stick at its end, over the keys' speed.
constexpr double stickPace = 1.5;
/// In a round arena the stick points at a place on the rim. On its way back it points nowhere.
constexpr double leastPointingTilt = 0.6;

} // namespace

void WebPlayer::change(const std::function<void(PackRecords&)>& edit)
{
    edit(m_records);
    m_recordsChanged = true;
}

std::string WebPlayer::takeChangedRecords()
{
    return std::exchange(m_recordsChanged, false) ? writeRecords(m_records) : std::string();
}

void WebPlayer::setPlayerName(std::string name)
{
    m_blankScore.player = std::move(name);
    if (m_run && m_run->score())
        m_run->signScore(m_blankScore.player);
}

std::string WebPlayer::overview() const
{
    JsonWriter levels = JsonWriter::list();
    for (int index = 0; index < std::ssize(m_pack.levels); ++index) {
        const Level& level = m_pack.levels[index];
        const bool isCleared =
            !m_records.cleared.empty() && m_records.cleared.contains(levelKey(m_pack, index));
        levels.item(JsonWriter::object()
                        .text("name", level.name)
                        .text("author", level.author)

                        .flag("isCleared", isCleared)
                        .oneLine());
    }
    JsonWriter scores = JsonWriter::list();
    for (const HighScore& entry : m_records.scores)
        scores.item(JsonWriter::object()
                        .text("player", entry.player)
                        .number("score", static_cast<double>(entry.score))
                        .flag("isFresh", m_run && m_run->score() == entry)
                        .oneLine());
    JsonWriter json = JsonWriter::object().text("name", m_pack.name).text("author", m_pack.author);
    if (const std::optional<Run> run = m_records.runIn(m_pack))
        json.member("run", JsonWriter::object()
                               .number("level", run->level)
                               .number("score", static_cast<double>(run->score))
                               .number("lives", livesToResume(m_pack, *run))
                               .oneLine());
    return json.member("levels", levels.oneLine()).member("scores", scores.oneLine()).oneLine();
}

void WebPlayer::startRun(std::optional<int> level, std::uint64_t seed)
{
    RecordKeeper& keeper = *this;
    m_run.emplace(m_pack, keeper, level ? Run{*level} : m_records.runIn(m_pack).value_or(Run()),
                  !level);
    startLevel(seed);
}

bool WebPlayer::carryOn(std::uint64_t seed)
{
    const bool goesOn = m_run->carryOn(live().game());
    if (goesOn)
        startLevel(seed);
    return goesOn;
}

void WebPlayer::startLevel(std::uint64_t seed)
{
    m_live.emplace(PlaySession(m_run->level(), m_run->options(seed)));
    m_aim.reset();
    m_rendererHasGame = false;
    m_run->follow(m_live->game());
}

void WebPlayer::advance(double seconds)
{
    const auto observer = [this](const Game& game) {
        m_run->follow(game);
        for (const Cue& cue : m_cueMaker.cuesFor(game))
            m_cues.push_back(cue);
    };
    live().advance(seconds, observer, m_look);
}

void WebPlayer::aimAt(Vec2 point)
{
    m_aim = point;
    live().session().pointAt(point);
}

Vec2 WebPlayer::paddleAim() const
{
    Paddle paddle = m_live->game().paddle();
    if (m_aim)
        paddle.move(paddle.changeTowards(paddle.positionFor(*m_aim)));
    return paddle.servePoint();
}

void WebPlayer::pointAt(Vec2 pixel)
{
    aimAt(camera().toLevel(pixel));
}

void WebPlayer::drag(Vec2 pixels)
{
    const Camera view = camera();
    aimAt(view.toLevel(view.toScreen(paddleAim()) + pixels * dragGain));
}

void WebPlayer::tilt(Vec2 stick, double seconds)
{
    const LevelSettings& level = live().game().settings();
    if (!level.arena.isRound())
        aimAt(paddleAim() +
              Vec2{stick.x * std::abs(stick.x) * stickPace * level.paddleSpeed() * seconds, 0});
    else if (length(stick) > leastPointingTilt)
        aimAt(stick);
}

void WebPlayer::steer(int direction)
{
    live().session().steer(direction);
    if (direction != 0)
        m_aim.reset();
}

void WebPlayer::attach(const Gl& calls, ArtSource source)
{
    m_renderer.emplace(calls, std::move(source));
    m_rendererHasGame = false;
}

Camera WebPlayer::cameraFor(const LevelSettings& level, Projection projection) const
{
    return {Board(level),
            Vec2{1.0 * m_target.pixels.x, 1.0 * m_target.pixels.y} / m_target.pixelRatio,
            projection};
}

void WebPlayer::draw()
{
    if (!m_renderer)
        return;
    if (!std::exchange(m_rendererHasGame, true))
        m_renderer->load(live().session());
    m_renderer->draw(live().scene(m_look), camera(), m_target);
}

void WebPlayer::drawPreview(int level, Projection projection)
{
    if (!m_renderer)
        return;
    const LiveGame still(PlaySession(m_pack.only(level), {.endless = true}));
    m_rendererHasGame = false;
    m_renderer->load(still.session());
    m_renderer->draw(still.scene({projection}), cameraFor(m_pack.levels[level], projection),
                     m_target);
}

} // namespace ringbrick
