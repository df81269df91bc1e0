#include "engine/player/solids.h"

#include "engine/picture/board_colors.h"
#include "engine/picture/qt_geometry.h"

namespace ringbrick {
namespace {

QVector2D unitVector(Vec2 unit)
{
    return QVector2D(toQt(unit));
}

QVector2D halfOf(const Box& box, const Board& board)
{
    return {board.scaled(box.half.x), board.scaled(box.half.y)};
}

/// Changes whenever the brick's instance must; 0 when it is not to be seen.
int lookOf(const Game& game, int brick)
{
    return game.bricks()[brick].hidden ? 0 : game.bricks()[brick].hitsLeft;
}

/// But for its offset and axis.
SolidInstance brickInstance(const Game& game, const Board& board, int brick)
{
    const int hits = lookOf(game, brick);
    if (hits == 0)
        return {.scale = {}};
    const Kind& kind = game.bricks().kindOf(brick);
    const float behaviour = kind.explosive ? 1.0F : -static_cast<float>(kind.regenerates > 0);
    SolidInstance instance{.color = colorVector(toQt(kind.color)),
                           .state = {kind.indestructible ? -1.0F : static_cast<float>(hits),
                                     1 - static_cast<float>(hits) / kind.hits, -1, behaviour}};
    if (brick < std::ssize(game.world().blocks()))
        instance.scale = halfOf(game.world().blocks()[brick], board);
    return instance;
}

} // namespace

QVector3D colorVector(const QColor& color)
{
    return {color.redF(), color.greenF(), color.blueF()};
}

Solids::Solids(const Game& game, const Board& board)
    : m_board(board), m_paddleShare(game.paddle().widthShare())
{
    const SolidBatch boxes = store(boxMesh());

    std::vector<SolidInstance> blocks;
    for (const Box& box : game.world().blocks()) {
        SolidInstance block = brickInstance(game, board, static_cast<int>(blocks.size()));
        block.offset = board.placed(box.center);

        block.axis = unitVector(box.axis);
        blocks.push_back(block);
    }
    addBatch(boxes, blocks);
    for (const WorldRing& ring : game.world().rings())
        addRing(game, ring);
    for (int brick = 0; brick < game.world().brickCount(); ++brick)
        m_shownLooks.push_back(lookOf(game, brick));
    addBatch(boxes, walls());

    const Paddle& paddle = game.paddle();
    const QVector3D color = colorVector(boardColors::paddle);
    if (paddle.isRound()) {
        const RingShape arc = paddle.arc();
        addBatch(
            store(sectorMesh(board.scaled(arc.inner), board.scaled(arc.outer), arc.halfWidth())),
            {{.color = color}});
    } else {
        addBatch(boxes, {{.scale = halfOf(paddle.box(), board), .color = color}});
    }
}

SolidBatch Solids::store(const SolidMesh& mesh)
{
    const auto append = [this](const std::vector<SolidVertex>& vertices) {
        const SolidBatch::Range range{static_cast<int>(m_vertices.size()),
                                      static_cast<int>(vertices.size())};
        m_vertices.insert(m_vertices.end(), vertices.begin(), vertices.end());
        return range;
    };
    return {.top = append(mesh.top), .sides = append(mesh.sides)};
}

void Solids::addBatch(SolidBatch batch, const std::vector<SolidInstance>& instances)
{
    batch.instances = {static_cast<int>(m_instances.size()), static_cast<int>(instances.size())};
    m_instances.insert(m_instances.end(), instances.begin(), instances.end());
    m_batches.push_back(batch);
}

void Solids::addRing(const Game& game, const WorldRing& ring)
{
    const RingShape& shape = ring.shape;
    std::vector<SolidInstance> bricks;
    for (int slot = 0; slot < shape.count; ++slot) {
        bricks.push_back(brickInstance(game, m_board, ring.firstBrick + slot));
        bricks.back().axis = unitVector(direction((slot + 0.5) * shape.pitch()));
    }
    SolidBatch batch = store(
        sectorMesh(m_board.scaled(shape.inner), m_board.scaled(shape.outer), shape.halfWidth()));
    batch.origin = m_board.placed(shape.center);
    addBatch(batch, bricks);
}

std::vector<SolidInstance> Solids::walls() const
{
    if (m_board.isRound)
        return {};
    const float half = Board::wallThickness / 2;
    const float x = m_board.half.x() + half;
    const float y = m_board.half.y() + half;
    const QVector3D color = colorVector(boardColors::wall);
    return {{.offset = {0, -y}, .scale = {x + half, half}, .color = color},
            {.offset = {-x, 0}, .scale = {half, y - half}, .color = color},
            {.offset = {x, 0}, .scale = {half, y - half}, .color = color}};
}

SolidBatch::Range Solids::update(const Game& game, const Pose& pose)
{
    auto batch = m_batches.begin();
    for (const WorldRing& ring : game.world().rings())
        (++batch)->axis = unitVector(direction(ring.shape.rotationAt(pose.time)));
    if (pose.paddle.isRound())
        m_batches.back().axis = unitVector(direction(pose.paddle.position()));
    else
        m_batches.back().origin = m_board.placed(pose.paddle.box().center);

    SolidBatch::Range changed;
    for (int brick = 0; brick < std::ssize(m_shownLooks); ++brick) {
        if (std::exchange(m_shownLooks[brick], lookOf(game, brick)) == lookOf(game, brick))
            continue;
        SolidInstance now = brickInstance(game, m_board, brick);
        now.offset = m_instances[brick].offset;
        now.axis = m_instances[brick].axis;
        now.state.setZ(static_cast<float>(pose.time));
        m_instances[brick] = now;
        changed.first = changed.count == 0 ? brick : changed.first;
        changed.count = brick - changed.first + 1;
    }
    return changed;
}

} // namespace ringbrick
