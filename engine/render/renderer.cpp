#include "engine/render/renderer.h"

#include "engine/render/item_icons.h"
#include "engine/scene/colors.h"
#include "engine/scene/shader_constants.h"

#include <QFile>

namespace ringbrick {
namespace {

constexpr int vertexSize = sizeof(SolidVertex);
constexpr int spriteSize = sizeof(Sprite);

constexpr int indicesPerQuad = 6;

QByteArray shaderText(const QString& file)
{
    QFile source(":/shaders/" + file);
    return source.open(QIODevice::ReadOnly) ? source.readAll()
                                            : QByteArray("#error missing shader");
}

const void* asPointer(std::size_t offset)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    return reinterpret_cast<const void*>(offset);
}

} // namespace

Renderer::Renderer() : m_itemIcons(itemIconSheet())
{
    m_itemIcons.setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
    initializeOpenGLFunctions();
    build(m_roundFloor, "floor", "ROUND");
    build(m_rectFloor, "floor", "RECT");
    build(m_shadows, "solid", "SHADOW");
    build(m_sides, "solid", "SIDE");
    for (int style = 0; const char* variant : {"PLAIN", "PLATED", "STUDDED", "CHARGED", "MIXED"})
        build(m_tops[style++], "solid", variant);
    build(m_outlines, "solid", "OUTLINE");
    build(m_glows, "sprite", "GLOW");
    build(m_items, "sprite", "ITEM");
    build(m_shapes, "sprite", "SHAPE");
    for (GpuMesh* mesh : {&m_level, &m_paddle}) {
        mesh->layout.create();
        mesh->vertices.create();
        mesh->indices.create();
    }
    m_floorLayout.create();
    m_spriteLayout.create();
    m_spriteBuffer.create();
    m_spriteBuffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    const QOpenGLVertexArrayObject::Binder layout(&m_spriteLayout);
    m_spriteBuffer.bind();
    pointAttribute(0, 4, spriteSize, offsetof(Sprite, center), 1);
    pointAttribute(1, 4, spriteSize, offsetof(Sprite, half), 1);
    pointAttribute(2, 4, spriteSize, offsetof(Sprite, color), 1);
    pointAttribute(3, 1, spriteSize, offsetof(Sprite, detail), 1);
}

void Renderer::build(QOpenGLShaderProgram& program, const QString& name, const QByteArray& variant)
{
    const QByteArray version =
        QOpenGLContext::currentContext()->isOpenGLES() ? "300 es" : "330 core";
    const QByteArray head = "#version " + version + "\n#define " + variant + '\n' +
                            shaderText("common.glsl") +
                            QByteArray::fromStdString(shaderConstants());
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
    m_paddleShare = 0;
    m_backdrop.reset();
    upload(m_level, m_solids->levelMesh(game));
    m_table.emplace(QOpenGLTexture::Target2D);
    m_table->setFormat(QOpenGLTexture::RGBA32F);
    m_table->setSize(Solids::tableWidth,
                     static_cast<int>(m_solids->table().size()) / Solids::tableWidth);
    m_table->allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::Float32);
    m_table->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
    m_table->setData(QOpenGLTexture::RGBA, QOpenGLTexture::Float32, m_solids->table().data());
}

void Renderer::upload(GpuMesh& target, const SolidMesh& mesh)
{
    std::array<const std::vector<SolidVertex>*, topStyleCount + 1> parts{};
    for (int style = 0; style <= topStyleCount; ++style)
        parts[style] = style < topStyleCount ? &mesh.topsByStyle[style] : &mesh.sides;
    for (std::size_t part = 0; part < parts.size(); ++part)
        target.firstQuad[part + 1] =
            target.firstQuad[part] + static_cast<int>(parts[part]->size()) / 4;
    const int vertices = 4 * target.firstQuad.back();
    const QOpenGLVertexArrayObject::Binder layout(&target.layout);
    target.vertices.bind();
    target.vertices.allocate(vertices * vertexSize);
    for (std::size_t part = 0; part < parts.size(); ++part)
        target.vertices.write(4 * target.firstQuad[part] * vertexSize, parts[part]->data(),
                              static_cast<int>(parts[part]->size()) * vertexSize);
    pointAttribute(0, 4, vertexSize, offsetof(SolidVertex, position), 0);
    pointAttribute(1, 4, vertexSize, offsetof(SolidVertex, face), 0);
    glEnableVertexAttribArray(2);
    glVertexAttribIPointer(2, 4, GL_INT, vertexSize, asPointer(offsetof(SolidVertex, owner)));

    std::vector<GLuint> indices;
    for (int first = 0; first < vertices; first += 4) {
        for (const int corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(first + corner);
    }
    target.indices.bind();
    target.indices.allocate(indices.data(), static_cast<int>(indices.size() * sizeof(GLuint)));
}

void Renderer::follow(const Scene& scene)
{
    const Paddle& paddle = scene.game.paddle();
    if (std::exchange(m_paddleShare, paddle.widthShare()) != paddle.widthShare())
        upload(m_paddle, m_solids->paddleMesh(paddle));
    m_itemIcons.bind(1);
    m_table->bind(0);
    for (const int row : m_solids->update(scene.game, scene.pose))
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, row, Solids::tableWidth, 1, GL_RGBA, GL_FLOAT,
                        &m_solids->table()[static_cast<std::size_t>(row) * Solids::tableWidth]);
}

void Renderer::draw(const Scene& scene, const Camera& camera, double pixelRatio)
{
    if (!m_problem.isEmpty())
        return;
    m_camera = camera.matrix();
    m_pixel = camera.pixelSize() / static_cast<float>(pixelRatio);
    m_drawCalls = 0;

    const Sprites sprites = spritesOf(scene, *m_board, camera.pixelSize());

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    drawBackdrop(scene.game);
    follow(scene);
    // Colours come multiplied by their opacity, so that a glow can add light and cover nothing.
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    drawSprites(m_glows, sprites.onFloor);
    drawSolids(m_shadows, allTops);
    if (!camera.isFlat()) {
        glEnable(GL_CULL_FACE);
        glFrontFace(GL_CW);
        drawSolids(m_sides, allSides);
        glDisable(GL_CULL_FACE);
    }
    for (int style = 0; style < topStyleCount; ++style) {
        QOpenGLShaderProgram& program = m_tops[style];
        program.bind();
        program.setUniformValue("time", static_cast<float>(scene.effectTime));
        program.setUniformValue("motion", scene.look.reducedMotion ? 0.0F : 1.0F);
        drawSolids(program, {style, style + 1});
    }
    if (scene.look.collisionShapes)
        drawSolids(m_outlines, allTops);
    drawSprites(m_glows, sprites.glows);
    m_items.bind();
    m_items.setUniformValue("icons", 1);
    m_items.setUniformValue("iconsAcross",
                            static_cast<float>(iconGridFor(itemTable.size()).across));
    drawSprites(m_items, sprites.items);
    drawSprites(m_shapes, sprites.shapes);
}

void Renderer::use(QOpenGLShaderProgram& program)
{
    program.bind();
    glUniformMatrix4fv(program.uniformLocation("camera"), 1, GL_FALSE, &m_camera[0].x);
    program.setUniformValue("pixel", m_pixel);
    program.setUniformValue("perPixel", 1 / m_pixel);
    program.setUniformValue("height", m_board->height);
}

void Renderer::drawBackdrop(const Game& game)
{
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    const QRect all(0, 0, viewport[2], viewport[3]);
    const std::pair shows(m_camera, game.has(Item::Shield));
    if (std::exchange(m_backdropShows, shows) != shows || !m_backdrop ||
        m_backdrop->size() != all.size()) {
        m_backdrop.emplace(all.size()).bind();
        drawFloor(game);
        QOpenGLFramebufferObject::bindDefault();
    }
    QOpenGLFramebufferObject::blitFramebuffer(nullptr, all, &*m_backdrop, all);
}

void Renderer::drawFloor(const Game& game)
{
    const glm::vec3 surround = colorVector(sceneColors::surround);
    glClearColor(surround.x, surround.y, surround.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    QOpenGLShaderProgram& program = m_board->isRound ? m_roundFloor : m_rectFloor;
    const bool shielded = game.has(Item::Shield);
    const double exitInset = game.world().arena().bounds().max.y - game.paddle().backDepth();
    use(program);
    program.setUniformValue("halfSize", m_board->half.x, m_board->half.y);
    for (const auto& [name, color] :
         {std::pair{"floorColor", floorColorOf(game.settings())},
          {"surroundColor", sceneColors::surround},
          {"exitColor", shielded ? sceneColors::accent : sceneColors::exit}}) {
        const glm::vec3 shares = colorVector(color);
        program.setUniformValue(name, shares.x, shares.y, shares.z);
    }
    program.setUniformValue("exitInset", shielded ? m_board->scaled(exitInset) : 0);
    program.setUniformValue("exitStrength", shielded ? 2.2F : 1);
    const QOpenGLVertexArrayObject::Binder layout(&m_floorLayout);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    ++m_drawCalls;
}

void Renderer::drawSolids(QOpenGLShaderProgram& program, Faces faces)
{
    use(program);
    for (GpuMesh* mesh : {&m_level, &m_paddle}) {
        const int first = mesh->firstQuad[faces.first];
        const int quads = mesh->firstQuad[faces.end] - first;
        if (quads == 0)
            continue;
        const QOpenGLVertexArrayObject::Binder layout(&mesh->layout);
        glDrawElements(GL_TRIANGLES, quads * indicesPerQuad, GL_UNSIGNED_INT,
                       asPointer(sizeof(GLuint) * indicesPerQuad * first));
        ++m_drawCalls;
    }
}

void Renderer::drawSprites(QOpenGLShaderProgram& program, const std::vector<Sprite>& sprites)
{
    use(program);
    const QOpenGLVertexArrayObject::Binder layout(&m_spriteLayout);
    const auto count = static_cast<int>(sprites.size());
    m_spriteBuffer.bind();
    m_spriteBuffer.allocate(sprites.data(), count * spriteSize);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    ++m_drawCalls;
}

void Renderer::pointAttribute(GLuint location, int floats, int stride, std::size_t offset,
                              GLuint divisor)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, asPointer(offset));
    glVertexAttribDivisor(location, divisor);
}

} // namespace ringbrick
