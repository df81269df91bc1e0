#include "engine/render/renderer.h"

#include "engine/scene/colors.h"
#include "engine/scene/tokens.h"

#include <utility>

namespace ringbrick {
namespace {

constexpr int vertexSize = sizeof(SolidVertex);
constexpr int spriteSize = sizeof(Sprite);
constexpr std::size_t quadBytes = 4 * sizeof(SolidVertex);
constexpr int indicesPerQuad = 6;
constexpr int tableUnit = 0;
constexpr int tokensUnit = 1;

} // namespace

Renderer::TopPrograms::TopPrograms(Renderer& renderer, bool isShaped)
    : faces(isShaped ? Faces{topStyleCount, topParts} : Faces{0, topStyleCount}),
      shadows(renderer.build("solid", "SHADOW", isShaped)),
      styles{
          renderer.build("solid", "PLAIN", isShaped), renderer.build("solid", "PLATED", isShaped),
          renderer.build("solid", "STUDDED", isShaped),
          renderer.build("solid", "CHARGED", isShaped), renderer.build("solid", "MIXED", isShaped)},
      outlines(renderer.build("solid", "OUTLINE", isShaped))
{
}

Renderer::Renderer(const Gl& calls, const std::function<void()>& uploadTokens) : m_gl(calls)
{
    m_tops.emplace_back(*this, false);
    bind(m_tokens, tokensUnit);
    uploadTokens();
    m_gl.glGenerateMipmap(gl::texture2d);
    m_gl.glTexParameteri(gl::texture2d, gl::textureMinFilter, gl::linearMipmapLinear);
    bind(m_table, tableUnit);
    m_gl.glTexParameteri(gl::texture2d, gl::textureMinFilter, gl::nearest);
    m_gl.glTexParameteri(gl::texture2d, gl::textureMagFilter, gl::nearest);

    m_gl.glBindVertexArray(m_spriteLayout);
    m_gl.glBindBuffer(gl::arrayBuffer, m_spriteBuffer);
    pointAttribute(0, 4, spriteSize, offsetof(Sprite, center), 1);
    pointAttribute(1, 4, spriteSize, offsetof(Sprite, half), 1);
    pointAttribute(2, 4, spriteSize, offsetof(Sprite, color), 1);
    pointAttribute(3, 1, spriteSize, offsetof(Sprite, detail), 1);
    m_gl.glBindVertexArray(0);
}

void Renderer::bind(const GlTexture& texture, unsigned unit) const
{
    m_gl.glActiveTexture(gl::texture0 + unit);
    m_gl.glBindTexture(gl::texture2d, texture);
}

void Renderer::load(const Game& game)
{
    m_board.emplace(game.settings());
    m_solids.emplace(game, *m_board);
    m_paddleShare = 0;
    m_backdropShows.reset();
    upload(m_level, m_solids->levelMesh(game));
    if (m_tops.size() == 1 && m_level.firstQuad[topParts] > m_level.firstQuad[topStyleCount])
        m_tops.emplace_back(*this, true);
    bind(m_table, tableUnit);
    m_gl.glTexImage2D(gl::texture2d, 0, gl::rgba32f, Solids::tableWidth,
                      static_cast<int>(m_solids->table().size()) / Solids::tableWidth, 0, gl::rgba,
                      gl::floats, m_solids->table().data());
}

void Renderer::upload(GpuMesh& target, const SolidMesh& mesh)
{
    std::array<const std::vector<SolidVertex>*, topParts + 1> parts{};
    for (int part = 0; part <= topParts; ++part)
        parts[part] = part < topParts ? &mesh.tops[part] : &mesh.sides;
    for (std::size_t part = 0; part < parts.size(); ++part)
        target.firstQuad[part + 1] =
            target.firstQuad[part] + static_cast<int>(parts[part]->size()) / 4;
    m_gl.glBindVertexArray(target.layout);
    m_gl.glBindBuffer(gl::arrayBuffer, target.vertices);
    m_gl.glBufferData(gl::arrayBuffer, quadBytes * target.firstQuad.back(), nullptr,
                      gl::staticDraw);
    for (std::size_t part = 0; part < parts.size(); ++part)
        m_gl.glBufferSubData(gl::arrayBuffer, quadBytes * target.firstQuad[part],
                             parts[part]->size() * vertexSize, parts[part]->data());
    pointAttribute(0, 4, vertexSize, offsetof(SolidVertex, position), 0);
    pointAttribute(1, 4, vertexSize, offsetof(SolidVertex, face), 0);
    pointAttribute(3, 4, vertexSize, offsetof(SolidVertex, rim), 0);
    m_gl.glEnableVertexAttribArray(2);
    m_gl.glVertexAttribIPointer(2, 4, gl::ints, vertexSize, offsetof(SolidVertex, owner));

    std::vector<unsigned> indices;
    for (int quad = 0; quad < target.firstQuad.back(); ++quad) {
        for (const int corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(4 * quad + corner);
    }
    m_gl.glBindBuffer(gl::elementArrayBuffer, target.indices);
    m_gl.glBufferData(gl::elementArrayBuffer, indices.size() * sizeof(unsigned), indices.data(),
                      gl::staticDraw);
}

void Renderer::follow(const Scene& scene)
{
    const Paddle& paddle = scene.game.paddle();
    if (std::exchange(m_paddleShare, paddle.widthShare()) != paddle.widthShare())
        upload(m_paddle, m_solids->paddleMesh(paddle));
    bind(m_tokens, tokensUnit);
    bind(m_table, tableUnit);
    for (const int row : m_solids->update(scene.game, scene.pose))
        m_gl.glTexSubImage2D(
            gl::texture2d, 0, 0, row, Solids::tableWidth, 1, gl::rgba, gl::floats,
            &m_solids->table()[static_cast<std::size_t>(row) * Solids::tableWidth]);
}

void Renderer::draw(const Scene& scene, const Camera& camera, const DrawTarget& target)
{
    if (!m_problem.empty())
        return;
    m_camera = camera.matrix();
    m_pixel = camera.pixelSize() / static_cast<float>(target.pixelRatio);
    m_drawCalls = 0;

    const Sprites sprites = spritesOf(scene, *m_board, camera.pixelSize());

    m_gl.glViewport(0, 0, target.pixels.x, target.pixels.y);
    m_gl.glDisable(gl::depthTest);
    m_gl.glDisable(gl::blend);
    drawBackdrop(scene.game, target);
    follow(scene);
    // Colours come multiplied by their opacity, so that a glow can add light and cover nothing.
    m_gl.glEnable(gl::blend);
    m_gl.glBlendFuncSeparate(gl::one, gl::oneMinusSourceAlpha, gl::zero, gl::one);
    drawSprites(m_glows, sprites.onFloor);
    for (TopPrograms& tops : m_tops)
        drawSolids(tops.shadows, tops.faces);
    if (!camera.isFlat()) {
        m_gl.glEnable(gl::cullFace);
        m_gl.glFrontFace(gl::clockwise);
        m_sides.use();
        m_gl.glUniform2f(m_sides["cameraFoot"], camera.foot().x, camera.foot().y);
        drawSolids(m_sides, allSides);
        m_gl.glDisable(gl::cullFace);
    }
    for (TopPrograms& tops : m_tops) {
        for (int part = tops.faces.first; GlProgram & program : tops.styles) {
            program.use();
            m_gl.glUniform1f(program["time"], static_cast<float>(scene.effectTime));
            m_gl.glUniform1f(program["motion"], scene.look.reducedMotion ? 0.0F : 1.0F);
            drawSolids(program, {part, part + 1});
            ++part;
        }
    }
    for (TopPrograms& tops : m_tops) {
        if (scene.look.collisionShapes)
            drawSolids(tops.outlines, tops.faces);
    }
    drawSprites(m_glows, sprites.glows);
    m_items.use();
    m_gl.glUniform1i(m_items["icons"], tokensUnit);
    m_gl.glUniform1f(m_items["iconsAcross"],
                     static_cast<float>(iconGridFor(itemTable.size()).across));
    drawSprites(m_items, sprites.items);
    drawSprites(m_shapes, sprites.shapes);
    m_gl.glBindVertexArray(0);
}

void Renderer::use(GlProgram& program)
{
    program.use();
    m_gl.glUniformMatrix4fv(program["camera"], 1, 0, &m_camera[0].x);
    m_gl.glUniform1f(program["pixel"], m_pixel);
    m_gl.glUniform1f(program["perPixel"], 1 / m_pixel);
    m_gl.glUniform1f(program["height"], m_board->height);
}

void Renderer::drawBackdrop(const Game& game, const DrawTarget& target)
{
    const glm::ivec2 size = target.pixels;
    const std::tuple shows(m_camera, size, game.has(Item::Shield));
    if (std::exchange(m_backdropShows, shows) != shows) {
        m_gl.glBindRenderbuffer(gl::renderbuffer, m_backdropPixels);
        m_gl.glRenderbufferStorage(gl::renderbuffer, gl::rgba8, size.x, size.y);
        m_gl.glBindFramebuffer(gl::framebuffer, m_backdrop);
        m_gl.glFramebufferRenderbuffer(gl::framebuffer, gl::colorAttachment0, gl::renderbuffer,
                                       m_backdropPixels);
        drawFloor(game);
    }
    m_gl.glBindFramebuffer(gl::readFramebuffer, m_backdrop);
    m_gl.glBindFramebuffer(gl::drawFramebuffer, target.framebuffer);
    m_gl.glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, gl::colorBufferBit,
                           gl::nearest);
    m_gl.glBindFramebuffer(gl::framebuffer, target.framebuffer);
}

void Renderer::drawFloor(const Game& game)
{
    const glm::vec3 surround = colorVector(sceneColors::surround);
    m_gl.glClearColor(surround.x, surround.y, surround.z, 1);
    m_gl.glClear(gl::colorBufferBit);
    GlProgram& program = m_board->isRound ? m_roundFloor : m_rectFloor;
    const bool shielded = game.has(Item::Shield);
    const double exitInset = game.world().arena().bounds().max.y - game.paddle().backDepth();
    use(program);
    m_gl.glUniform2f(program["halfSize"], m_board->half.x, m_board->half.y);
    for (const auto& [name, color] :
         {std::pair{"floorColor", floorColorOf(game.settings())},
          {"surroundColor", sceneColors::surround},
          {"exitColor", shielded ? sceneColors::accent : sceneColors::exit}}) {
        const glm::vec3 shares = colorVector(color);
        m_gl.glUniform3f(program[name], shares.x, shares.y, shares.z);
    }
    m_gl.glUniform1f(program["exitInset"], shielded ? m_board->scaled(exitInset) : 0);
    m_gl.glUniform1f(program["exitStrength"], shielded ? 2.2F : 1);
    m_gl.glBindVertexArray(m_floorLayout);
    m_gl.glDrawArrays(gl::triangleStrip, 0, 4);
    ++m_drawCalls;
}

void Renderer::drawSolids(GlProgram& program, Faces faces)
{
    use(program);
    for (const GpuMesh* mesh : {&m_level, &m_paddle}) {
        const int first = mesh->firstQuad[faces.first];
        const int quads = mesh->firstQuad[faces.end] - first;
        if (quads == 0)
            continue;
        m_gl.glBindVertexArray(mesh->layout);
        m_gl.glDrawElements(gl::triangles, quads * indicesPerQuad, gl::unsignedInts,
                            sizeof(unsigned) * indicesPerQuad * first);
        ++m_drawCalls;
    }
}

void Renderer::drawSprites(GlProgram& program, const std::vector<Sprite>& sprites)
{
    use(program);
    m_gl.glBindVertexArray(m_spriteLayout);
    m_gl.glBindBuffer(gl::arrayBuffer, m_spriteBuffer);
    m_gl.glBufferData(gl::arrayBuffer, sprites.size() * spriteSize, sprites.data(), gl::streamDraw);
    m_gl.glDrawArraysInstanced(gl::triangleStrip, 0, 4, static_cast<int>(sprites.size()));
    ++m_drawCalls;
}

void Renderer::pointAttribute(unsigned location, int floats, int stride, std::size_t offset,
                              unsigned divisor) const
{
    m_gl.glEnableVertexAttribArray(location);
    m_gl.glVertexAttribPointer(location, floats, gl::floats, 0, stride, offset);
    m_gl.glVertexAttribDivisor(location, divisor);
}

} // namespace ringbrick
