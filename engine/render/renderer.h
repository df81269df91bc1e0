#pragma once

#include "engine/render/art.h"
#include "engine/scene/solids.h"
#include "engine/scene/sprites.h"
#include "engine/scene/themes.h"

namespace ringbrick {

/// Where a frame goes. It has no multisampling.
struct DrawTarget {
    unsigned framebuffer = 0;
    glm::ivec2 pixels{1, 1};
    double pixelRatio = 1; ///< Real pixels per logical one.
};

/// Draws a game. Its context must be current for every call, and for making and destroying it.
///
/// All solids are equally tall and seen from above, so drawing shadows, then sides, then tops needs
/// no depth buffer. That lets the shaders smooth the edges by blending, which on software OpenGL
/// costs far less than multisampling. There every pixel also pays for every branch of its shader,
/// hence the many variants, which are built as games need them.
class Renderer {
public:
    Renderer(const Gl& calls, ArtSource source);

    /// The shader compiler's complaint; empty when all is well.
    const std::string& problem() const { return m_problem; }

    /// Call before the first frame of each game.
    void load(const PlaySession& session);
    void draw(const Scene& scene, const Camera& camera, const DrawTarget& target);
    /// In the last frame.
    int drawCalls() const { return m_drawCalls; }

private:
    struct Quads {
        int first = 0;
        int count = 0;
    };

    struct GpuMesh {
        explicit GpuMesh(const Gl& calls) : layout(calls), vertices(calls), indices(calls) {}

        GlLayout layout;
        GlBuffer vertices; ///< The tops of each sort, then the sides.
        GlBuffer indices;
        std::map<Top, Quads> tops;
        std::array<Quads, 2> allTops; ///< Those of boxes and sectors, and those of other shapes.
        Quads sides;
    };

    /// In the present theme. `variant` has the names to define, with a space after each.
    GlProgram& use(const std::string& name, const std::string& variant);
    GlProgram& useSolid(const std::string& variant, bool isShaped);
    void bindTable() const;
    void upload(GpuMesh& target, const SolidMesh& mesh);
    void follow(const Scene& scene);
    void setColor(int uniform, Color color) const;
    void drawGround(const Game& game, const DrawTarget& target);
    void drawFloor(const Game& game);
    /// The tops' shapes, as shadows or as outlines.
    void drawFootprints(const std::string& variant);
    void drawSides(const Camera& camera);
    void drawTops(const Scene& scene, const GpuMesh& mesh, bool isShaped);
    void drawDarkness(const Scene& scene);
    void drawQuads(const GpuMesh& mesh, Quads quads);
    void drawTokens(const Game& game, const std::vector<Sprite>& sprites);
    void drawSprites(const std::vector<Sprite>& sprites);
    void pointAttribute(unsigned location, int floats, int stride, std::size_t offset,
                        unsigned divisor) const;

    Gl m_gl;
    std::string m_problem;
    const ThemeStyle* m_style = &styleOf({});
    std::map<std::string, GlProgram> m_programs;
    Art m_art;
    GlTexture m_table{m_gl};
    GpuMesh m_level{m_gl};
    GpuMesh m_paddle{m_gl};
    GlLayout m_floorLayout{m_gl};
    GlLayout m_spriteLayout{m_gl};
    GlBuffer m_spriteBuffer{m_gl};
    /// Floor and surround, kept since copying them costs software OpenGL a fraction of shading
    /// them.
    GlFramebuffer m_ground{m_gl};
    GlRenderbuffer m_groundPixels{m_gl};
    /// The camera, the size, and whether there is a shield.
    std::optional<std::tuple<glm::mat4, glm::ivec2, bool>> m_groundShows;

    std::optional<Board> m_board;
    std::optional<Solids> m_solids;
    double m_paddleShare = 0; ///< The width that its mesh was made for.

    // Of the frame being drawn.
    glm::mat4 m_camera{1};
    float m_pixel = 0;
    int m_drawCalls = 0;
};

} // namespace ringbrick
