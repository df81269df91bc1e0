#include "engine/player/renderer.h"

#include "engine/picture/board_colors.h"
#include "engine/picture/qt_geometry.h"
#include "engine/player/item_icons.h"

#include <QFile>

namespace ringbrick {
namespace {

constexpr int vertexSize = sizeof(SolidVertex);
constexpr int instanceSize = sizeof(SolidInstance);
constexpr float smallestBallPixels = 2;
constexpr int itemIconPixels = 128;

/// White, or the colour of the item that changes what the ball does to bricks.
QColor ballColor(const Game& game)
{
    for (const Item item : {Item::Pierce, Item::Bomb}) {
        if (game.has(item))
            return toQt(infoOf(item).color).lighter(140);
    }
    return boardColors::ball;
}

QByteArray shaderText(const QString& file)
{
    QFile source(":/shaders/" + file);
    return source.open(QIODevice::ReadOnly) ? source.readAll()
                                            : QByteArray("#error missing shader");
}

} // namespace

Renderer::Renderer() : m_itemIcons(itemIconStrip(itemIconPixels))
{
    m_itemIcons.setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
    initializeOpenGLFunctions();
    build(m_floor, "quad", "FLOOR");
    build(m_ballShadow, "quad", "BALL_SHADOW");
    build(m_ball, "quad", "BALL");
    build(m_item, "quad", "ITEM");
    build(m_shadows, "solid", "SHADOW");
    build(m_sides, "solid", "SIDE");
    build(m_tops, "solid", "TOP");
    m_solidLayout.create();
    m_quadLayout.create();
    m_vertices.create();
    m_instances.create();
    m_instances.setUsagePattern(QOpenGLBuffer::DynamicDraw);
}

void Renderer::build(QOpenGLShaderProgram& program, const QString& name, const QByteArray& variant)
{
    const QByteArray version =
        QOpenGLContext::currentContext()->isOpenGLES() ? "300 es" : "330 core";
    const QByteArray head =
        "#version " + version + "\n#define " + variant + '\n' + shaderText("common.glsl");
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex,
                                         head + shaderText(name + ".vert")) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                         head + shaderText(name + ".frag")) ||
        !program.link())
        m_problem += program.log();
}

void Renderer::load(const Game& game)
{
    m_board.emplace(game.settings());
    m_solids.emplace(game, *m_board);
    const QOpenGLVertexArrayObject::Binder layout(&m_solidLayout);
    m_vertices.bind();
    m_vertices.allocate(m_solids->vertices().data(),
                        static_cast<int>(m_solids->vertices().size()) * vertexSize);
    pointAttribute(0, 4, vertexSize, offsetof(SolidVertex, position), 0);
    pointAttribute(1, 4, vertexSize, offsetof(SolidVertex, face), 0);
    m_instances.bind();
    m_instances.allocate(m_solids->instances().data(),
                         static_cast<int>(m_solids->instances().size()) * instanceSize);
}

void Renderer::draw(const Game& game, const Pose& pose, const Camera& camera)
{
    const QVector3D surround = colorVector(boardColors::surround);
    glClearColor(surround.x(), surround.y(), surround.z(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (!m_problem.isEmpty())
        return;
    if (!m_solids->fits(game))
        load(game);
    const SolidBatch::Range changed = m_solids->update(game, pose);
    m_instances.bind();
    if (changed.count > 0)
        m_instances.write(changed.first * instanceSize, &m_solids->instances()[changed.first],
                          changed.count * instanceSize);

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    use(m_floor, camera);
    m_floor.setUniformValue("isRound", m_board->isRound ? 1 : 0);
    m_floor.setUniformValue("floorColor", colorVector(boardColors::floor));
    m_floor.setUniformValue(
        "exitColor", colorVector(game.has(Item::Shield) ? boardColors::accent : boardColors::exit));
    const double exitInset = game.world().arena().bounds().max.y - game.paddle().backDepth();
    m_floor.setUniformValue("shieldInset",
                            game.has(Item::Shield) ? m_board->scaled(exitInset) : -1.0F);
    m_floor.setUniformValue("surroundColor", surround);
    drawQuad(m_floor, {}, m_board->half, 0);

    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    const float radius = std::max(m_board->scaled(game.world().ballRadius()),
                                  smallestBallPixels * camera.pixelSize());
    const auto drawBalls = [&](QOpenGLShaderProgram& program, float z) {
        use(program, camera);
        program.setUniformValue("tint", colorVector(ballColor(game)));
        for (const Vec2 ball : pose.balls)
            drawQuad(program, m_board->placed(ball), {radius, radius}, z);
    };
    drawBalls(m_ballShadow, 0);
    use(m_shadows, camera);
    drawSolids(m_shadows, &SolidBatch::top);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    use(m_sides, camera);
    drawSolids(m_sides, &SolidBatch::sides);
    glDisable(GL_CULL_FACE);
    use(m_tops, camera);
    m_tops.setUniformValue("time", static_cast<float>(pose.time));
    drawSolids(m_tops, &SolidBatch::top);
    drawItems(game, pose, camera);
    drawBalls(m_ball, m_board->height);
    m_ball.setUniformValue("tint", colorVector(toQt(infoOf(Item::Laser).color).lighter(150)));
    for (const Vec2 bolt : pose.bolts)
        drawQuad(m_ball, m_board->placed(bolt), QVector2D(radius, radius) * 0.6F, m_board->height);
}

void Renderer::drawItems(const Game& game, const Pose& pose, const Camera& camera)
{
    use(m_item, camera);
    m_itemIcons.bind();
    const float radius = m_board->scaled(game.itemRadius()) * 1.15F; // The icon has a margin.
    const auto icons = static_cast<float>(itemTable.size());
    for (const FallingItem& item : pose.items) {
        m_item.setUniformValue("iconSpan", QVector2D(static_cast<float>(item.item), 1) / icons);
        drawQuad(m_item, m_board->placed(item.position), {radius, radius}, m_board->height);
    }
}

void Renderer::use(QOpenGLShaderProgram& program, const Camera& camera)
{
    program.bind();
    program.setUniformValue("camera", camera.matrix());
    program.setUniformValue("pixel", camera.pixelSize());
    program.setUniformValue("height", m_board->height);
}

void Renderer::drawSolids(QOpenGLShaderProgram& program, SolidBatch::Range SolidBatch::* part)
{
    const QOpenGLVertexArrayObject::Binder layout(&m_solidLayout);
    const int placement = program.uniformLocation("placement");
    for (const SolidBatch& batch : m_solids->batches()) {
        if (batch.instances.count == 0)
            continue;
        // OpenGL 3.3 cannot start a draw at a later instance, so the attributes start there
        // instead.
        const std::size_t first = batch.instances.first * sizeof(SolidInstance);
        pointAttribute(2, 4, instanceSize, first + offsetof(SolidInstance, offset), 1);
        pointAttribute(3, 2, instanceSize, first + offsetof(SolidInstance, axis), 1);
        pointAttribute(4, 3, instanceSize, first + offsetof(SolidInstance, color), 1);
        pointAttribute(5, 4, instanceSize, first + offsetof(SolidInstance, state), 1);
        program.setUniformValue(placement, QVector4D(batch.origin, batch.axis.x(), batch.axis.y()));
        glDrawArraysInstanced(GL_TRIANGLES, (batch.*part).first, (batch.*part).count,
                              batch.instances.count);
    }
}

void Renderer::drawQuad(QOpenGLShaderProgram& program, QVector2D center, QVector2D half, float z)
{
    const QOpenGLVertexArrayObject::Binder layout(&m_quadLayout);
    program.setUniformValue("center", QVector3D(center, z));
    program.setUniformValue("halfSize", half);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Renderer::pointAttribute(GLuint location, int floats, int stride, std::size_t offset,
                              GLuint divisor)
{
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, start);
    glVertexAttribDivisor(location, divisor);
}

} // namespace ringbrick
