#include "engine/scene/sprites.h"

#include "engine/scene/themes.h"
#include "engine/scene/tokens.h"

#include <utility>

namespace ringbrick {
namespace {

constexpr float smallestBallPixels = 2;
constexpr int shardsPerBrick = 9;
constexpr Color fire{0xff, 0x9a, 0x3c};
constexpr Color richPoints{0xff, 0xd9, 0x5c};
constexpr Color normalColor{0xff, 0xe1, 0x4d};
constexpr Color outlineColor{0x59, 0xff, 0x9e};

class SpriteMaker {
public:
    SpriteMaker(const Scene& scene, const Board& board, float pixel)
        : m_scene(scene), m_game(scene.game), m_board(board),
          m_style(styleOf(m_game.settings().face)), m_pixel(pixel),
          m_radius(std::max(board.scaled(m_game.world().ballRadius()), smallestBallPixels * pixel)),
          m_unit(board.scaled(m_game.itemRadius())),
          m_aura(tintOf(m_game, Tint::Ball).value_or(m_style.aura))
    {
    }

    Sprites make()
    {
        if (!m_scene.look.reducedMotion) {
            addTrail();
            for (const Effects::PastEvent& past : m_scene.effects.events())
                addEffect(past);
        }
        for (const PopUps::PopUp& popUp : m_scene.effects.popUps().shown())
            addPopUp(popUp);
        if (m_game.isPaddleAway())
            addGhostPaddle();
        addItemsAndBolts();
        std::vector<Sprite> belowPopUps = std::exchange(m_sprites.shapes, {});
        addBalls();
        if (m_scene.look.collisionShapes)
            addCollisionShapes();
        m_sprites.balls = std::exchange(m_sprites.shapes, std::move(belowPopUps));
        return std::move(m_sprites);
    }

private:
    Sprite sprite(SpriteShape shape, glm::vec2 center, float radius, Color color,
                  float opacity) const
    {
        return {{center, m_board.height},
                static_cast<float>(shape),
                {radius, radius},
                {1, 0},
                {colorVector(color), opacity}};
    }

    Sprite& add(SpriteShape shape, glm::vec2 center, float radius, Color color, float opacity = 1)
    {
        std::vector<Sprite>& sharp =
            shape == SpriteShape::Item ? m_sprites.items : m_sprites.shapes;
        return (shape == SpriteShape::Glow ? m_sprites.glows : sharp)
            .emplace_back(sprite(shape, center, radius, color, opacity));
    }

    void addOnFloor(SpriteShape shape, glm::vec2 center, float radius, Color color, float opacity)
    {
        m_sprites.onFloor.emplace_back(sprite(shape, center, radius, color, opacity)).center.z = 0;
    }

    void addBar(glm::vec2 from, glm::vec2 to, float halfWidth, Color color, float opacity = 1)
    {
        Sprite& bar = add(SpriteShape::Bar, (from + to) / 2.0F, halfWidth, color, opacity);
        bar.half.x = glm::length(to - from) / 2 + halfWidth;
        bar.axis = toVector(normalized({to.x - from.x, to.y - from.y}));
    }

    /// The paddle's outline in dashes, while it is away.
    void addGhostPaddle()
    {
        constexpr int dashes = 7;
        const Paddle& paddle = m_scene.pose.paddle;
        const Color color =
            mixed(tintOf(m_game, Tint::Paddle).value_or(m_style.ink), m_style.ink, 40);
        // Both run from −1 to 1.
        const auto at = [&](double along, double across) {
            if (!paddle.isRound())
                return m_board.placed(paddle.box().fromLocal(
                    {along * paddle.box().half.x, across * paddle.box().half.y}));
            const RingShape arc = paddle.arc();
            return m_board.placed(arc.center +
                                  direction(paddle.position() + along * arc.halfWidth()) *
                                      std::lerp(arc.inner, arc.outer, (across + 1) / 2));
        };
        for (const double side : {-1, 1}) {
            addBar(at(side, -1), at(side, 1), 0.7F * m_pixel, color, 0.7F);
            for (int dash = 0; dash < dashes; ++dash) {
                const double length = 2.0 / (2 * dashes - 1);
                addBar(at(2 * dash * length - 1, side), at((2 * dash + 1) * length - 1, side),
                       0.7F * m_pixel, color, 0.7F);
            }
        }
    }

    void addPopUp(const PopUps::PopUp& popUp)
    {
        constexpr float smallestPixels = 8;
        constexpr float pitchShare = 1.02F;
        const auto age = m_scene.shareOf(PopUps::seconds, popUp.time);
        if (!age)
            return;
        const std::string digits = std::to_string(popUp.points);
        const bool moves = !m_scene.look.reducedMotion;
        const float rise =
            moves ? easedOut(m_scene.shareOf(PopUps::seconds, popUp.since).value_or(1)) : 1;
        const float bounce = moves ? 1 + 0.25F * std::max(1 - 6 * *age, 0.0F) : 1;
        const bool isRich = digits.size() > 3;
        const float half =
            std::max(m_unit, smallestPixels * m_pixel) * (isRich ? 1.25F : 1) * bounce;
        const float pitch = pitchShare * half;
        const float halfRow = pitch * static_cast<float>(digits.size()) / 2;
        const glm::vec2 room = glm::max(m_board.half - glm::vec2(halfRow + pitch, half), 0.0F);
        glm::vec2 place =
            glm::clamp(m_board.placed(popUp.position) - glm::vec2(0, m_unit * (0.4F + 1.6F * rise)),
                       -room, room);
        place.x -= halfRow;
        for (const char letter : '+' + digits) {
            Sprite& figure = m_sprites.popUps.emplace_back(
                sprite(SpriteShape::Item, place, half, isRich ? richPoints : sceneColors::flash,
                       std::min(3 * (1 - *age), 1.0F)));
            figure.detail = static_cast<float>(placeOfFigure(m_game.itemSet(), letter));
            place.x += pitch;
        }
    }

    void addBalls()
    {
        for (const Vec2 ball : m_scene.pose.balls) {
            const glm::vec2 center = m_board.placed(ball);
            addOnFloor(SpriteShape::Glow, center, m_radius + 2.6F * m_unit, m_aura, 0.16F);
            addOnFloor(SpriteShape::Shadow, center, m_radius * 1.15F, sceneColors::shadow, 0.5F);
            add(SpriteShape::Ball, center, m_radius,
                tintOf(m_game, Tint::Ball).value_or(m_style.ball));
        }
    }

    void addTrail()
    {
        for (const Effects::Footprint& print : m_scene.effects.trail()) {
            const auto age = m_scene.shareOf(Effects::trailSeconds, print.time);
            if (!age || print.time > m_scene.effectTime)
                continue;
            const float width = m_radius * (1.45F - *age);
            Sprite& streak = add(SpriteShape::Glow, m_board.placed(print.position), width, m_aura,
                                 0.42F * (1 - *age));
            streak.axis = toVector(normalized(print.velocity));
            streak.half.x =
                width +
                std::min(m_board.scaled(length(print.velocity) / ticksPerSecond), 4 * m_radius) / 2;
        }
    }

    void addItemsAndBolts()
    {
        for (const FallingItem& item : m_scene.pose.items) {
            const glm::vec2 center = m_board.placed(item.position);
            addOnFloor(SpriteShape::Shadow, center, m_unit * 1.15F, sceneColors::shadow, 0.45F);
            add(SpriteShape::Glow, center, m_unit * 2, m_game.itemSet()[item.sort].color, 0.5F);
            // The icon has a margin.
            add(SpriteShape::Item, center, m_unit * 1.15F, sceneColors::flash).detail =
                static_cast<float>(item.sort);
        }
        const Color laser = colorInForce(m_game, Item::Laser);
        for (const Vec2 bolt : m_scene.pose.bolts) {
            const glm::vec2 center = m_board.placed(bolt);
            const glm::vec2 along = toVector(m_game.paddle().outwardAt(bolt)) * m_radius;
            add(SpriteShape::Glow, center, m_radius * 2.2F, laser, 0.8F);
            addBar(center - along, center + along, m_radius * 0.3F,
                   m_style.isLight ? darker(laser, 130) : lighter(laser, 190));
        }
    }

    void addEffect(const Effects::PastEvent& past)
    {
        const glm::vec2 point = m_board.placed(past.event.position);
        const glm::vec2 touch = point - toVector(past.event.normal) * m_radius;
        const float brick = std::clamp(m_board.scaled(past.brickThickness), m_unit / 2, m_unit * 4);
        switch (past.event.type) {
        case EventType::Return:
        case EventType::Wall:
            addFlash(past, touch, m_unit * 2.2F, m_aura, 0.2);
            break;
        case EventType::Hit:
            addFlash(past, touch, m_unit * 1.6F, sceneColors::flash, 0.14);
            if (m_game.bricks().kindOf(past.event.brick).bumper != 1)
                addWave(past, touch, m_unit * 3, m_style.ink);
            break;
        case EventType::Break:
        case EventType::Blasted:
            addFlash(past, m_board.placed(past.brickCenter), brick * 2.4F, lighter(past.color, 130),
                     0.25);
            addShards(past, brick);
            break;
        case EventType::Explosion:
            addFlash(past, point, brick * 4.2F, fire, 0.4);
            addWave(past, point,
                    past.blastRadius > 0 ? m_board.scaled(past.blastRadius) : brick * 3.4F,
                    m_style.isLight ? darker(fire, 120) : lighter(fire, 130));
            break;
        case EventType::PortalIn:
        case EventType::PortalOut:
            addPassage(past, point);
            break;
        case EventType::Cleared:
            addWave(past, point, m_unit * 9, m_style.isLight ? m_style.ink : richPoints);
            break;
        case EventType::ItemCaught:
            addWave(past, point, m_unit * 3.5F, m_style.ink);
            break;
        case EventType::BallLost:
            // A little way in, or the view's edge would cut it off.
            addFlash(past,
                     point -
                         toVector(m_game.paddle().outwardAt(past.event.position)) * (2 * m_unit),
                     m_unit * 4, m_style.exit, 0.7);
            break;
        default:
            break;
        }
    }

    void addFlash(const Effects::PastEvent& past, glm::vec2 center, float radius, Color color,
                  double seconds)
    {
        if (const auto age = m_scene.shareOf(seconds, past.time))
            add(SpriteShape::Glow, center, radius, color, 0.9F * (1 - *age) * (1 - *age));
    }

    void addWave(const Effects::PastEvent& past, glm::vec2 center, float radius, Color color)
    {
        if (const auto age = m_scene.shareOf(0.4, past.time))
            add(SpriteShape::Hoop, center, radius * (0.2F + 0.8F * easedOut(*age)), color,
                0.8F * (1 - *age))
                .detail = m_pixel * (2.2F - 1.6F * *age);
    }

    /// Rings close on the place where the ball went in, and spread from where it came out.
    void addPassage(const Effects::PastEvent& past, glm::vec2 center)
    {
        const Color color = m_style.isLight ? darker(past.color, 130) : lighter(past.color, 160);
        addFlash(past, center, m_unit * 3.2F, color, 0.35);
        const auto age = m_scene.shareOf(0.4, past.time);
        if (!age)
            return;
        const float spread =
            past.event.type == EventType::PortalOut ? easedOut(*age) : 1 - easedOut(*age);
        for (const float size : {2.2F, 3.6F})
            add(SpriteShape::Hoop, center, m_unit * size * (0.15F + 0.85F * spread), color,
                1 - *age)
                .detail = 1.3F * m_pixel;
    }

    void addShards(const Effects::PastEvent& past, float brick)
    {
        const auto age = m_scene.shareOf(Effects::eventSeconds, past.time);
        Random random(past.event.brick);
        const auto between = [&](double low, double high) {
            return static_cast<float>(random.between(low, high));
        };
        const float reach = std::min(m_board.scaled(past.brickReach), 2 * brick);
        for (int shard = 0; age && shard < shardsPerBrick; ++shard) {
            const glm::vec2 way =
                toVector(direction(360 * (shard + between(0, 1)) / shardsPerBrick));
            const glm::vec2 start =
                m_board.placed(past.brickCenter) + way * reach * between(0.1, 0.6);
            const glm::vec2 flight =
                (way - toVector(past.event.normal) * 0.4F) * brick * between(0.6, 2.8);
            const float size = brick * between(0.3, 0.6) * (1 - *age * *age);
            const Color color =
                lighter(past.color, static_cast<int>(std::lround(between(85, 140))));
            Sprite& piece = add(SpriteShape::Shard, start + flight * easedOut(*age), size, color,
                                std::min(3 * (1 - *age), 1.0F));
            const double firstAngle = between(0, 360);
            piece.axis = toVector(direction(firstAngle + between(-500, 500) * *age));
            piece.center.z = m_board.height * (1 + 6 * *age - 7 * *age * *age);
        }
    }

    void addCollisionShapes()
    {
        for (const Effects::PastEvent& past : m_scene.effects.events()) {
            const auto age = m_scene.shareOf(Effects::eventSeconds, past.time);
            if (!age || past.event.normal == Vec2{})
                continue;
            const glm::vec2 center = m_board.placed(past.event.position);
            const Vec2 normal = past.event.normal;
            const glm::vec2 touch = center - toVector(normal) * m_radius;
            const glm::vec2 tip = touch + toVector(normal) * (2 * m_radius + 30 * m_pixel);
            const float opacity = std::min(3 * (1 - *age), 1.0F);
            add(SpriteShape::Hoop, center, m_radius, normalColor, opacity / 2).detail = m_pixel / 2;
            addBar(touch, tip, m_pixel, normalColor, opacity);
            for (const double degrees : {-150, 150})
                addBar(tip, tip + toVector(rotated(normal, direction(degrees))) * (8 * m_pixel),
                       m_pixel, normalColor, opacity);
        }
        for (const Vec2 ball : m_scene.pose.balls)
            add(SpriteShape::Hoop, m_board.placed(ball), m_radius, outlineColor).detail =
                0.75F * m_pixel;
    }

    const Scene& m_scene;
    const Game& m_game;
    const Board& m_board;
    const ThemeStyle& m_style;
    float m_pixel;
    float m_radius; ///< Of a ball.
    float m_unit;   ///< An item's radius, which follows the arena.
    Color m_aura;
    Sprites m_sprites;
};

} // namespace

Sprites spritesOf(const Scene& scene, const Board& board, float pixel)
{
    return SpriteMaker(scene, board, pixel).make();
}

} // namespace ringbrick
