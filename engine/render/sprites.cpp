#include "engine/render/sprites.h"

#include "engine/picture/board_colors.h"
#include "engine/render/solids.h"

namespace ringbrick {
namespace {

constexpr float smallestBallPixels = 2;
constexpr int shardsPerBrick = 9;
constexpr QColor fire(0xff, 0x9a, 0x3c);
constexpr QColor normalColor(0xff, 0xe1, 0x4d);
constexpr QColor outlineColor(0x59, 0xff, 0x9e);

/// Quick at first, from 0 to 1.
float easedOut(float share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

class SpriteMaker {
public:
    SpriteMaker(const Scene& scene, const Board& board, float pixel)
        : m_scene(scene), m_game(scene.game), m_board(board), m_pixel(pixel),
          m_radius(std::max(board.scaled(m_game.world().ballRadius()), smallestBallPixels * pixel)),
          m_unit(board.scaled(m_game.itemRadius())),
          m_aura(tintOf(m_game, Tint::Ball).value_or(boardColors::accent))
    {
    }

    Sprites make()
    {
        if (!m_scene.look.reducedMotion) {
            addTrail();
            for (const Effects::Mark& mark : m_scene.effects.marks())
                addEffect(mark);
        }
        addItemsAndBolts();
        addBalls();
        if (m_scene.look.collisionShapes)
            addCollisionShapes();
        return std::move(m_sprites);
    }

private:
    Sprite sprite(SpriteShape shape, QVector2D center, float radius, const QColor& color,
                  float opacity) const
    {
        return {{center, m_board.height},
                static_cast<float>(shape),
                {radius, radius},
                {1, 0},
                {colorVector(color), opacity}};
    }

    Sprite& add(SpriteShape shape, QVector2D center, float radius, const QColor& color,
                float opacity = 1)
    {
        std::vector<Sprite>& sharp =
            shape == SpriteShape::Item ? m_sprites.items : m_sprites.shapes;
        return (shape == SpriteShape::Glow ? m_sprites.glows : sharp)
            .emplace_back(sprite(shape, center, radius, color, opacity));
    }

    void addOnFloor(SpriteShape shape, QVector2D center, float radius, const QColor& color,
                    float opacity)
    {
        m_sprites.onFloor.emplace_back(sprite(shape, center, radius, color, opacity))
            .center.setZ(0);
    }

    void addBar(QVector2D from, QVector2D to, float halfWidth, const QColor& color,
                float opacity = 1)
    {
        Sprite& bar = add(SpriteShape::Bar, (from + to) / 2, halfWidth, color, opacity);
        bar.half.setX((to - from).length() / 2 + halfWidth);
        bar.axis = (to - from).normalized();
    }

    /// How much of `seconds` has passed since `time`; nothing before and after.
    std::optional<float> shareOf(double seconds, double time) const
    {
        // Drawing lags up to a tick behind the game, whose bricks it shows.
        const double share = std::max(m_scene.effectTime - time, 0.0) / seconds;
        return share < 1 ? std::optional(static_cast<float>(share)) : std::nullopt;
    }

    void addBalls()
    {
        for (const Vec2 ball : m_scene.pose.balls) {
            const QVector2D center = m_board.placed(ball);
            addOnFloor(SpriteShape::Glow, center, m_radius + 2.6F * m_unit, m_aura, 0.16F);
            addOnFloor(SpriteShape::Shadow, center, m_radius * 1.15F, Qt::black, 0.5F);
            add(SpriteShape::Ball, center, m_radius,
                tintOf(m_game, Tint::Ball).value_or(boardColors::ball));
        }
    }

    void addTrail()
    {
        for (const Effects::Footprint& print : m_scene.effects.trail()) {
            const auto age = shareOf(Effects::trailSeconds, print.time);
            if (!age || print.time > m_scene.effectTime)
                continue;
            const float width = m_radius * (1.45F - *age);
            Sprite& streak = add(SpriteShape::Glow, m_board.placed(print.position), width, m_aura,
                                 0.42F * (1 - *age));
            streak.axis = toVector(normalized(print.velocity));
            streak.half.setX(
                width +
                std::min(m_board.scaled(length(print.velocity) / ticksPerSecond), 4 * m_radius) /
                    2);
        }
    }

    void addItemsAndBolts()
    {
        for (const FallingItem& item : m_scene.pose.items) {
            const QVector2D center = m_board.placed(item.position);
            addOnFloor(SpriteShape::Shadow, center, m_unit * 1.15F, Qt::black, 0.45F);
            add(SpriteShape::Glow, center, m_unit * 2, toQt(infoOf(item.item).color), 0.5F);
            // The icon has a margin.
            add(SpriteShape::Item, center, m_unit * 1.15F, Qt::white).detail =
                static_cast<float>(item.item);
        }
        const QColor laser = toQt(infoOf(Item::Laser).color);
        for (const Vec2 bolt : m_scene.pose.bolts) {
            const QVector2D center = m_board.placed(bolt);
            const QVector2D along = toVector(m_game.paddle().outwardAt(bolt)) * m_radius;
            add(SpriteShape::Glow, center, m_radius * 2.2F, laser, 0.8F);
            addBar(center - along, center + along, m_radius * 0.3F, laser.lighter(190));
        }
    }

    void addEffect(const Effects::Mark& mark)
    {
        const QVector2D point = m_board.placed(mark.event.position);
        const QVector2D touch = point - toVector(mark.event.normal) * m_radius;
        const float brick = std::clamp(m_board.scaled(mark.brickThickness), m_unit / 2, m_unit * 4);
        switch (mark.event.type) {
        case EventType::Return:
        case EventType::Wall:
            addFlash(mark, touch, m_unit * 2.2F, m_aura, 0.2);
            break;
        case EventType::Hit:
            addFlash(mark, touch, m_unit * 1.6F, Qt::white, 0.14);
            break;
        case EventType::Break:
        case EventType::Blasted:
            addFlash(mark, m_board.placed(mark.brickCenter), brick * 2.4F,
                     toQt(mark.color).lighter(130), 0.25);
            addShards(mark, brick);
            break;
        case EventType::Explosion:
            addFlash(mark, point, brick * 4.2F, fire, 0.4);
            addWave(mark, point, brick * 3.4F, fire.lighter(130));
            break;
        case EventType::ItemCaught:
            addWave(mark, point, m_unit * 3.5F, boardColors::text);
            break;
        case EventType::BallLost:
            // A little way in, or the view's edge would cut it off.
            addFlash(mark,
                     point - toVector(m_game.paddle().outwardAt(mark.event.position)) * m_unit * 2,
                     m_unit * 4, boardColors::exit, 0.7);
            break;
        default:
            break;
        }
    }

    void addFlash(const Effects::Mark& mark, QVector2D center, float radius, const QColor& color,
                  double seconds)
    {
        if (const auto age = shareOf(seconds, mark.time))
            add(SpriteShape::Glow, center, radius, color, 0.9F * (1 - *age) * (1 - *age));
    }

    void addWave(const Effects::Mark& mark, QVector2D center, float radius, const QColor& color)
    {
        if (const auto age = shareOf(0.4, mark.time))
            add(SpriteShape::Hoop, center, radius * (0.2F + 0.8F * easedOut(*age)), color,
                0.8F * (1 - *age))
                .detail = m_pixel * (2.2F - 1.6F * *age);
    }

    void addShards(const Effects::Mark& mark, float brick)
    {
        const auto age = shareOf(Effects::markSeconds, mark.time);
        Random random(mark.event.brick);
        const auto between = [&](double low, double high) {
            return static_cast<float>(random.between(low, high));
        };
        const float reach = std::min(m_board.scaled(mark.brickReach), 2 * brick);
        for (int shard = 0; age && shard < shardsPerBrick; ++shard) {
            const QVector2D way =
                toVector(direction(360 * (shard + between(0, 1)) / shardsPerBrick));
            const QVector2D start =
                m_board.placed(mark.brickCenter) + way * reach * between(0.1, 0.6);
            const QVector2D flight =
                (way - toVector(mark.event.normal) * 0.4F) * brick * between(0.6, 2.8);
            const float size = brick * between(0.3, 0.6) * (1 - *age * *age);
            const QColor color = toQt(mark.color).lighter(qRound(between(85, 140)));
            Sprite& piece = add(SpriteShape::Shard, start + flight * easedOut(*age), size, color,
                                std::min(3 * (1 - *age), 1.0F));
            const double firstAngle = between(0, 360);
            piece.axis = toVector(direction(firstAngle + between(-500, 500) * *age));
            piece.center.setZ(m_board.height * (1 + 6 * *age - 7 * *age * *age));
        }
    }

    void addCollisionShapes()
    {
        for (const Effects::Mark& mark : m_scene.effects.marks()) {
            const auto age = shareOf(Effects::markSeconds, mark.time);
            if (!age || mark.event.normal == Vec2{})
                continue;
            const QVector2D center = m_board.placed(mark.event.position);
            const Vec2 normal = mark.event.normal;
            const QVector2D touch = center - toVector(normal) * m_radius;
            const QVector2D tip = touch + toVector(normal) * (2 * m_radius + 30 * m_pixel);
            const float opacity = std::min(3 * (1 - *age), 1.0F);
            add(SpriteShape::Hoop, center, m_radius, normalColor, opacity / 2).detail = m_pixel / 2;
            addBar(touch, tip, m_pixel, normalColor, opacity);
            for (const double degrees : {-150, 150})
                addBar(tip, tip + toVector(rotated(normal, direction(degrees))) * 8 * m_pixel,
                       m_pixel, normalColor, opacity);
        }
        for (const Vec2 ball : m_scene.pose.balls)
            add(SpriteShape::Hoop, m_board.placed(ball), m_radius, outlineColor).detail =
                0.75F * m_pixel;
    }

    const Scene& m_scene;
    const Game& m_game;
    const Board& m_board;
    float m_pixel;
    float m_radius; ///< Of a ball.
    float m_unit;   ///< An item's radius, which follows the arena.
    QColor m_aura;
    Sprites m_sprites;
};

} // namespace

Sprites spritesOf(const Scene& scene, const Board& board, float pixel)
{
    return SpriteMaker(scene, board, pixel).make();
}

} // namespace ringbrick
