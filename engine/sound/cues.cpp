#include "engine/sound/cues.h"

namespace ringbrick {
namespace {

/// A pentatonic scale, in which any run of notes sounds well.
constexpr std::array scale = {1.0, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3, 2.0, 9.0 / 4, 5.0 / 2, 3.0};

std::optional<Sound> soundOf(const Game& game, const Event& event)
{
    switch (event.type) {
    case EventType::Launch:
        return Sound::Launch;
    case EventType::Wall:
        return Sound::Wall;
    case EventType::Return:
    case EventType::PaddleSide:
        return Sound::Paddle;
    case EventType::Hit:
        if (event.ball >= 0 && game.bricks().kindOf(event.brick).bumper != 1)
            return Sound::Bumper;
        return game.bricks().kindOf(event.brick).indestructible ? Sound::Clank : Sound::Hit;
    case EventType::Break:
        return Sound::Break;
    case EventType::Explosion:
        return Sound::Explosion;
    case EventType::ItemCaught:
        if (event.item == Item::Life)
            return Sound::ExtraLife;
        return event.item && infoOf(*event.item).isHarmful ? Sound::Harm : Sound::Item;
    case EventType::ExtraLife:
        return Sound::ExtraLife;
    case EventType::Cleared:
        return game.isOver() ? std::nullopt : std::optional(Sound::Cleared);
    case EventType::Arrived:
        return Sound::Arrival;
    case EventType::Vanished:
        return Sound::Vanishing;
    case EventType::Grown:
        return Sound::Growth;
    case EventType::PortalOut:
        return Sound::Portal;
    case EventType::BallLost:
        return game.phase() == Phase::Serving ? std::optional(Sound::Loss) : std::nullopt;
    case EventType::Won:
        return Sound::Win;
    case EventType::Lost:
        return Sound::GameOver;
    default:
        return std::nullopt;
    }
}

} // namespace

std::vector<Cue> CueMaker::cuesFor(const Game& game)
{
    const Bounds arena = game.world().arena().bounds();
    std::vector<Cue> cues;
    for (const Event& event : game.events()) {
        const std::optional<Sound> sound = soundOf(game, event);
        if (!sound || std::ranges::count(cues, *sound, &Cue::sound) > 0)
            continue;
        Cue cue{.sound = *sound,
                .pan =
                    std::clamp((event.position.x - arena.center().x) / arena.size().x, -0.5, 0.5)};
        if (sound == Sound::Break)
            cue.pitch = scale[std::min<std::size_t>(m_streak++, scale.size() - 1)];
        else if (sound == Sound::Paddle || sound == Sound::Launch)
            m_streak = 0;
        cues.push_back(cue);
    }
    return cues;
}

} // namespace ringbrick
