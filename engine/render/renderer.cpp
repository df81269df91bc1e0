#include "engine/render/renderer.h"

#include "engine/scene/shader_constants.h"
#include "engine/scene/tokens.h"

#include <utility>

namespace ringbrick {
namespace {

constexpr int vertexSize = sizeof(SolidVertex);
constexpr int spriteSize = sizeof(Sprite);
constexpr std::size_t quadBytes = 4 * sizeof(SolidVertex);
constexpr int indicesPerQuad = 6;
constexpr int tableUnit = 0;
/// Each way, of the grid on which the dark is shaded.
constexpr int darkCells = 48;

std::string variantOf(const Top& top)
{
    constexpr std::array styles{"PLAIN ", "PLATED ", "STUDDED ", "CHARGED ", "MIXED "};
    return std::string(styles[static_cast<std::size_t>(top.style)]) +
           (top.isPictured ? "PICTURED " : "") + (top.isMarked ? "MARKED " : "") +
           (top.isKeyed ? "KEYED " : "");
}

} // namespace

Renderer::Renderer(const Gl& calls, ArtSource source) : m_gl(calls), m_art(m_gl, std::move(source))
{
    // So that a driver that cannot compile them is found out before any game.
    use("sprite", "SHAPE ");
    use("solid", "MIXED ");
    bindTable();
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

GlProgram& Renderer::use(const std::string& name, const std::string& variant)
{
    const std::string key = name + ' ' + variant + m_style->shaderName;
    auto known = m_programs.find(key);
    if (known == m_programs.end()) {
        std::string glsl = themeConstants(*m_style);
        for (std::size_t from = 0, to = 0; (to = variant.find(' ', from)) != std::string::npos;
             from = to + 1)
            glsl.append("#define ").append(variant, from, to - from).append("\n");
        known = m_programs.try_emplace(key, m_gl, name, glsl, m_problem).first;
    }
    GlProgram& program = known->second;
    if (!m_problem.empty())
        return program;
    program.use();
    m_gl.glUniformMatrix4fv(program["camera"], 1, 0, &m_camera[0].x);
    m_gl.glUniform1f(program["pixel"], m_pixel);
    m_gl.glUniform1f(program["perPixel"], 1 / m_pixel);
    m_gl.glUniform1f(program["height"], m_board ? m_board->height : 0);
    return program;
}

GlProgram& Renderer::useSolid(const std::string& variant, bool isShaped)
{
    return use("solid",
               variant + (isShaped ? "SHAPED " : "") + (m_solids->isLively() ? "LIVELY " : ""));
}

void Renderer::bindTable() const
{
    m_gl.glActiveTexture(gl::texture0 + tableUnit);
    m_gl.glBindTexture(gl::texture2d, m_table);
}

void Renderer::setColor(int uniform, Color color) const
{
    const glm::vec3 shares = colorVector(color);
    m_gl.glUniform3f(uniform, shares.x, shares.y, shares.z);
}

void Renderer::load(const PlaySession& session)
{
    const Game& game = session.game();
    m_style = &styleOf(game.settings().face);
    m_art.load(game, session.pack());
    m_board.emplace(game.settings());
    m_solids.emplace(game, *m_board, m_art.sheet());
    m_paddleShare = 0;
    m_groundShows.reset();
    bindTable();
    m_gl.glTexImage2D(gl::texture2d, 0, gl::rgba32f, Solids::tableWidth,
                      static_cast<int>(m_solids->table().size()) / Solids::tableWidth, 0, gl::rgba,
                      gl::floats, m_solids->table().data());
}

void Renderer::upload(GpuMesh& target, const SolidMesh& mesh)
{
    std::size_t vertices = mesh.sides.size();
    for (const auto& [top, part] : mesh.tops)
        vertices += part.size();
    m_gl.glBindVertexArray(target.layout);
    m_gl.glBindBuffer(gl::arrayBuffer, target.vertices);
    m_gl.glBufferData(gl::arrayBuffer, vertices * vertexSize, nullptr, gl::staticDraw);
    int quads = 0;
    const auto append = [&](const std::vector<SolidVertex>& part) {
        m_gl.glBufferSubData(gl::arrayBuffer, quadBytes * quads, part.size() * vertexSize,
                             part.data());
        const int count = static_cast<int>(part.size()) / 4;
        return Quads{std::exchange(quads, quads + count), count};
    };
    target.tops.clear();
    target.allTops = {};
    for (const auto& [top, part] : mesh.tops)
        target.allTops[top.isShaped ? 1 : 0].count += (target.tops[top] = append(part)).count;
    target.allTops[1].first = target.allTops[0].count;
    target.sides = append(mesh.sides);
    pointAttribute(0, 4, vertexSize, offsetof(SolidVertex, position), 0);
    pointAttribute(1, 4, vertexSize, offsetof(SolidVertex, face), 0);
    pointAttribute(3, 4, vertexSize, offsetof(SolidVertex, rim), 0);
    pointAttribute(4, 4, vertexSize, offsetof(SolidVertex, spot), 0);
    m_gl.glEnableVertexAttribArray(2);
    m_gl.glVertexAttribIPointer(2, 4, gl::ints, vertexSize, offsetof(SolidVertex, owner));

    std::vector<unsigned> indices;
    for (int quad = 0; quad < quads; ++quad) {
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
    bindTable();
    for (const int row : m_solids->update(scene))
        m_gl.glTexSubImage2D(
            gl::texture2d, 0, 0, row, Solids::tableWidth, 1, gl::rgba, gl::floats,
            &m_solids->table()[static_cast<std::size_t>(row) * Solids::tableWidth]);
    if (m_solids->isMeshStale())
        upload(m_level, m_solids->levelMesh(scene.game));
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
    m_art.bind();
    drawGround(scene.game, target);
    follow(scene);
    // Colours come multiplied by their opacity, so that a glow can add light and cover nothing.
    m_gl.glEnable(gl::blend);
    m_gl.glBlendFuncSeparate(gl::one, gl::oneMinusSourceAlpha, gl::zero, gl::one);
    use("sprite", "GLOW ");
    drawSprites(sprites.onFloor);
    drawFootprints("SHADOW ");
    if (!camera.isFlat())
        drawSides(camera);
    drawTops(scene, m_level, false);
    drawTops(scene, m_paddle, false);
    drawTops(scene, m_level, true);
    if (scene.darkness() > 0) {
        drawDarkness(scene);
        drawTops(scene, m_paddle, false);
    }
    if (scene.look.collisionShapes)
        drawFootprints("OUTLINE ");
    use("sprite", "GLOW ");
    drawSprites(sprites.glows);
    drawTokens(scene.game, sprites.items);
    use("sprite", "SHAPE ");
    drawSprites(sprites.shapes);
    drawTokens(scene.game, sprites.popUps);
    use("sprite", "SHAPE ");
    drawSprites(sprites.balls);
    m_gl.glBindVertexArray(0);
}

void Renderer::drawGround(const Game& game, const DrawTarget& target)
{
    const glm::ivec2 size = target.pixels;
    const std::tuple shows(m_camera, size, game.has(Item::Shield));
    if (std::exchange(m_groundShows, shows) != shows) {
        m_gl.glBindRenderbuffer(gl::renderbuffer, m_groundPixels);
        m_gl.glRenderbufferStorage(gl::renderbuffer, gl::rgba8, size.x, size.y);
        m_gl.glBindFramebuffer(gl::framebuffer, m_ground);
        m_gl.glFramebufferRenderbuffer(gl::framebuffer, gl::colorAttachment0, gl::renderbuffer,
                                       m_groundPixels);
        drawFloor(game);
    }
    m_gl.glBindFramebuffer(gl::readFramebuffer, m_ground);
    m_gl.glBindFramebuffer(gl::drawFramebuffer, target.framebuffer);
    m_gl.glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, gl::colorBufferBit,
                           gl::nearest);
    m_gl.glBindFramebuffer(gl::framebuffer, target.framebuffer);
}

void Renderer::drawFloor(const Game& game)
{
    const glm::vec3 surround = colorVector(m_style->surround);
    m_gl.glClearColor(surround.x, surround.y, surround.z, 1);
    m_gl.glClear(gl::colorBufferBit);
    GlProgram& program = use("floor", std::string(m_board->isRound ? "ROUND " : "RECT ") +
                                          (m_art.hasBackdrop() ? "BACKDROP " : ""));
    const bool shielded = game.has(Item::Shield);
    const double exitInset = game.world().arena().bounds().max.y - game.paddle().backDepth();
    m_gl.glUniform2f(program["halfSize"], m_board->half.x, m_board->half.y);
    setColor(program["floorColor"], floorColorOf(game.settings(), *m_style));
    setColor(program["surroundColor"], m_style->surround);
    setColor(program["exitColor"], shielded ? m_style->aura : m_style->exit);
    const glm::vec2 share = m_art.backdropShareFor(m_board->half);
    m_gl.glUniform1i(program["backdrop"], Art::backdropUnit);
    m_gl.glUniform2f(program["backdropShare"], share.x, share.y);
    m_gl.glUniform1f(program["exitInset"], shielded ? m_board->scaled(exitInset) : 0);
    m_gl.glUniform1f(program["exitStrength"], shielded ? 2.2F : 1);
    m_gl.glBindVertexArray(m_floorLayout);
    m_gl.glDrawArrays(gl::triangleStrip, 0, 4);
    ++m_drawCalls;
}

void Renderer::drawFootprints(const std::string& variant)
{
    useSolid(variant, false);
    drawQuads(m_level, m_level.allTops[0]);
    drawQuads(m_paddle, m_paddle.allTops[0]);
    if (m_level.allTops[1].count > 0) {
        useSolid(variant, true);
        drawQuads(m_level, m_level.allTops[1]);
    }
}

void Renderer::drawSides(const Camera& camera)
{
    m_gl.glEnable(gl::cullFace);
    m_gl.glFrontFace(gl::clockwise);
    m_gl.glUniform2f(useSolid("SIDE ", false)["cameraFoot"], camera.foot().x, camera.foot().y);
    drawQuads(m_level, m_level.sides);
    drawQuads(m_paddle, m_paddle.sides);
    m_gl.glDisable(gl::cullFace);
}

void Renderer::drawTops(const Scene& scene, const GpuMesh& mesh, bool isShaped)
{
    for (const auto& [top, quads] : mesh.tops) {
        if (top.isShaped != isShaped)
            continue;
        GlProgram& program = useSolid(variantOf(top), isShaped);
        m_gl.glUniform1f(program["time"], static_cast<float>(scene.effectTime));
        m_gl.glUniform1f(program["motion"], scene.look.reducedMotion ? 0.0F : 1.0F);
        m_gl.glUniform1i(program["pictures"], Art::sheetUnit);
        setColor(program["floorColor"], floorColorOf(scene.game.settings(), *m_style));
        drawQuads(mesh, quads);
    }
}

void Renderer::drawDarkness(const Scene& scene)
{
    GlProgram& program = use("dark", m_board->isRound ? "ROUND " : "RECT ");
    m_gl.glUniform2f(program["halfSize"], m_board->half.x, m_board->half.y);
    m_gl.glUniform1f(program["darkness"], scene.darkness());
    m_gl.glUniform1f(program["ballRadius"], m_board->scaled(scene.game.world().ballRadius()));
    m_gl.glUniform1i(program["cells"], darkCells);
    m_gl.glUniform1i(program["firstLamp"], m_solids->firstLamp());
    m_gl.glUniform1i(program["lamps"],
                     static_cast<int>(std::min(scene.pose.balls.size(), mostBalls)));
    m_gl.glBindVertexArray(m_floorLayout);
    m_gl.glDrawArraysInstanced(gl::triangleStrip, 0, 2 * (darkCells + 1), darkCells);
    ++m_drawCalls;
}

void Renderer::drawQuads(const GpuMesh& mesh, Quads quads)
{
    if (quads.count == 0)
        return;
    m_gl.glBindVertexArray(mesh.layout);
    m_gl.glDrawElements(gl::triangles, quads.count * indicesPerQuad, gl::unsignedInts,
                        sizeof(unsigned) * indicesPerQuad * quads.first);
    ++m_drawCalls;
}

void Renderer::drawTokens(const Game& game, const std::vector<Sprite>& sprites)
{
    GlProgram& program = use("sprite", "ITEM ");
    m_gl.glUniform1i(program["icons"], Art::tokensUnit);
    m_gl.glUniform1f(program["iconsAcross"],
                     static_cast<float>(tokenGridOf(game.itemSet()).across));
    drawSprites(sprites);
}

void Renderer::drawSprites(const std::vector<Sprite>& sprites)
{
    if (sprites.empty())
        return;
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
