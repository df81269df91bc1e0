#include "engine/scene/solids.h"

#include "engine/physics/brick_shape.h"
#include "engine/scene/themes.h"

#include <utility>

namespace ringbrick {
namespace {

constexpr int crowd = 3'000; ///< Bricks.
constexpr float slightThickness = 0.03F;

glm::vec2 halfOf(const Box& box, const Board& board)
{
    return {board.scaled(box.half.x), board.scaled(box.half.y)};
}

glm::vec4 entryOf(glm::vec2 origin, Vec2 axis)
{
    return {origin, toVector(axis)};
}

/// The look of a block that lies flush against all of another's side, or −1.
int coverOf(const World& world, const BlockGrid& drawn, int block, Vec2 start, Vec2 end)
{
    const Box& box = world.blocks()[block];
    constexpr std::size_t mostCandidates = 24; // There may be thousands in a stack.
    const Vec2 along = normalized(end - start) * (std::min(box.half.x, box.half.y) / 50);
    const Vec2 from = start + along - perpendicular(along);
    const Vec2 to = end - along - perpendicular(along);
    std::span<const int> near = drawn.blocksNear(from);
    near = near.first(std::min(near.size(), mostCandidates));
    const auto found = std::ranges::find_if(near, [&](int other) {
        const auto holds = [&](Vec2 point) {
            return world.blocks()[other].contains(point) &&
                   (!world.outlineOf(other) || world.separationFrom(other, point).distance <= 0);
        };
        return world.bodyOf(other) == world.bodyOf(block) && holds(from) && holds(to);
    });
    return found == near.end() ? -1 : Solids::lookOf(*found);
}

/// Fewer in a level of very many bricks, which bounds the mesh.
std::size_t mostSidesIn(const World& world)
{
    constexpr int sidesInLevel = 200'000;
    return std::clamp(sidesInLevel / world.brickCount(), 6, 48);
}

void addBlock(SolidMesh& mesh, const World& world, const BlockGrid& drawn, const Board& board,
              int block, SolidOwner owner)
{
    const Box& box = world.blocks()[block];
    const ConvexShape* outline = world.outlineOf(block);
    if (!outline) {
        const std::array<Vec2, 4> corners = box.corners();
        std::array<int, 4> covers{};
        for (std::size_t side = 0; side < corners.size(); ++side)
            covers[side] = coverOf(world, drawn, block, corners[side], corners[(side + 1) % 4]);
        mesh.addBox(board.placed(box.center), halfOf(box, board), toVector(box.axis), owner, covers,
                    world.body(world.bodyOf(block)).everTurns());
        return;
    }
    std::vector<Vec2> corners;
    for (const Vec2 corner : outline->corners())
        corners.push_back((corner - board.center) / board.unit);
    const ConvexShape shape(std::move(corners), outline->radius() / board.unit);
    std::vector<int> covers;
    for (std::size_t side = 0;
         shape.radius() == 0 && owner.isSlight == 0 && side < shape.corners().size(); ++side)
        covers.push_back(coverOf(world, drawn, block,
                                 board.center + shape.corners()[side] * board.unit,
                                 board.center + shape.cornerAfter(side) * board.unit));
    mesh.addShape(shape,
                  {(box.center - board.center) / board.unit, box.half / board.unit, box.axis},
                  owner, covers, mostSidesIn(world));
}

} // namespace

Solids::Solids(const Game& game, const Board& board, const PictureSheet& sheet)
    : m_board(board), m_shown(game.world().brickCount()), m_tops(m_shown.size())
{
    const int entries = entryOfBody(game.world().bodyCount());
    m_table.resize(static_cast<std::size_t>(entries / tableWidth + 1) * tableWidth);
    const ThemeStyle& style = styleOf(game.settings().face);
    const glm::vec3 tint = colorVector(floorColorOf(game.settings(), style));
    set(wallLook(),
        {colorVector(style.wall) * style.wallShare + tint * style.floorShareInWall, seen});
    set(wallLook() + stateEntry, {0, 0, never, 0});
    set(paddleLook() + stateEntry, {paddleHits, 0, never, 0});
    for (const int look : {wallLook(), paddleLook()})
        set(look + swellEntry, {0, 0, 1, 0});
    describeBricks(game, sheet);
    m_changedRows.clear();
}

SolidOwner Solids::ownerOf(const Game& game, int brick) const
{
    const bool isSlight =
        game.world().brickCount() > crowd &&
        m_board.scaled(BrickShape(game.world(), brick, 0).thickness()) < slightThickness;
    return {lookOf(brick), entryOfBody(game.world().bodyOf(brick)), isSlight ? 1 : 0, -1,
            m_tops[brick]};
}

SolidMesh Solids::levelMesh(const Game& game)
{
    m_isMeshStale = false;
    SolidMesh mesh;
    if (!m_board.isRound) {
        const float half = Board::wallThickness / 2;
        const float x = m_board.half.x + half;
        const float y = m_board.half.y + half;
        const SolidOwner wall{wallLook(), entryOfBody(stillBody)};
        mesh.addBox({0, -y}, {x + half, half}, {1, 0}, wall);
        for (const float side : {-x, x})
            mesh.addBox({side, 0}, {half, y - half}, {1, 0}, wall);
    }
    const World& world = game.world();
    const BlockGrid drawn =
        world.cargo() ? BlockGrid(world.blocks(), world.ballRadius(), world.field()) : world.grid();
    for (int brick = 0; brick < std::ssize(world.blocks()); ++brick)
        addBlock(mesh, world, drawn, m_board, brick, ownerOf(game, brick));
    for (const auto& [ring, firstBrick] : game.world().rings()) {
        if (ring.isDisc() && game.bricks().exists(firstBrick)) {
            const Vec2 center = (ring.center - m_board.center) / m_board.unit;
            const double radius = ring.outer / m_board.unit;
            mesh.addShape(ConvexShape({center}, radius), {center, {radius, radius}},
                          ownerOf(game, firstBrick), {}, mostSidesIn(world));
            continue;
        }
        const auto neighbour = [&](int slot) {
            return ring.gap == 0 ? lookOf(firstBrick + slot % ring.count) : -1;
        };
        for (int slot = 0; slot < ring.count; ++slot) {
            if (game.bricks().exists(firstBrick + slot))
                mesh.addSector(m_board.placed(ring.center), m_board.scaled(ring.inner),
                               m_board.scaled(ring.outer), ring.slotAngle(slot, 0),
                               ring.halfWidth(), ownerOf(game, firstBrick + slot),
                               {neighbour(slot + ring.count - 1), neighbour(slot + 1)});
        }
    }
    return mesh;
}

SolidMesh Solids::paddleMesh(const Paddle& paddle) const
{
    SolidMesh mesh;
    const SolidOwner owner{
        .look = paddleLook(), .body = paddleBody(), .top = {.style = TopStyle::Mixed}};
    if (const RingShape arc = paddle.arc(); paddle.isRound())
        mesh.addSector({0, 0}, m_board.scaled(arc.inner), m_board.scaled(arc.outer), 0,
                       arc.halfWidth(), owner);
    else
        mesh.addBox({}, halfOf(paddle.box(), m_board), {1, 0}, owner);
    return mesh;
}

void Solids::set(int entry, glm::vec4 value)
{
    if (std::exchange(m_table[entry], value) != value)
        m_changedRows.insert(entry / tableWidth);
}

std::set<int> Solids::update(const Scene& scene)
{
    const Game& game = scene.game;
    const Pose& pose = scene.pose;
    for (int body = stillBody; body < game.world().bodyCount(); ++body) {
        const Placement placement = game.world().body(body).placementAt(pose.time);
        set(entryOfBody(body),
            entryOf(m_board.placed(placement.of(m_board.center)), placement.axis));
    }
    set(paddleBody(), pose.paddle.isRound()
                          ? entryOf({0, 0}, direction(pose.paddle.position()))
                          : entryOf(m_board.placed(pose.paddle.box().center), {1, 0}));
    const Color ends =
        tintOf(game, Tint::Paddle).value_or(styleOf(game.settings().face).paddleEnds);
    set(paddleLook(), {colorVector(ends), game.isPaddleAway() ? 0 : seen});
    if (game.modifiers().isDark) {
        const std::vector<Vec2>& balls = scene.pose.balls;
        for (int lamp = 0; lamp < std::min<int>(std::ssize(balls), mostBalls); ++lamp)
            set(firstLamp() + lamp, {m_board.placed(balls[lamp]), 0, 0});
    }
    for (int brick = 0; brick < std::ssize(m_shown); ++brick) {
        if (m_shown[brick] != game.bricks()[brick])
            showBrick(game, brick);
        if (m_isLively)
            animateBrick(scene, brick);
    }
    return std::exchange(m_changedRows, {});
}

} // namespace ringbrick
