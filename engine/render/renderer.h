#pragma once

#include "engine/render/gl_objects.h"
#include "engine/scene/solids.h"
#include "engine/scene/sprites.h"

#include <list>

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
/// hence the many variants.
class Renderer {
public:
    /// `uploadTokens` fills the bound texture with a picture of tokenSheetSvg().
    Renderer(const Gl& calls, const std::function<void()>& uploadTokens);

    /// The shader compiler's complaint; empty when all is well.
    const std::string& problem() const { return m_problem; }

    /// Call before the first frame of each game.
    void load(const Game& game);
    void draw(const Scene& scene, const Camera& camera, const DrawTarget& target);
    /// In the last frame.
    int drawCalls() const { return m_drawCalls; }

private:
    static constexpr int topParts = 2 * topStyleCount;

    struct GpuMesh {
        explicit GpuMesh(const Gl& calls) : layout(calls), vertices(calls), indices(calls) {}

        GlLayout layout;
        GlBuffer vertices; ///< The tops of each sort, then the sides.
        GlBuffer indices;
        std::array<int, topParts + 2> firstQuad{}; ///< Of each of those, and of the end.
    };

    /// From one of a mesh's parts up to another.
    struct Faces {
        int first;
        int end;
    };
    static constexpr Faces allSides{topParts, topParts + 1};

    /// What draws the tops of boxes and sectors, or those of the other shapes.
    struct TopPrograms {
        TopPrograms(Renderer& renderer, bool isShaped);

        Faces faces;
        GlProgram shadows;
        std::array<GlProgram, topStyleCount> styles;
        GlProgram outlines;
    };

    GlProgram build(const std::string& name, const std::string& variant, bool isShaped = false)
    {
        return {m_gl, name, isShaped ? variant + "\n#define SHAPED" : variant, m_problem};
    }
    void bind(const GlTexture& texture, unsigned unit) const;
    void upload(GpuMesh& target, const SolidMesh& mesh);
    void follow(const Scene& scene);
    void use(GlProgram& program);
    void drawBackdrop(const Game& game, const DrawTarget& target);
    void drawFloor(const Game& game);
    void drawSolids(GlProgram& program, Faces faces);
    void drawSprites(GlProgram& program, const std::vector<Sprite>& sprites);
    void pointAttribute(unsigned location, int floats, int stride, std::size_t offset,
                        unsigned divisor) const;

    Gl m_gl;
    std::string m_problem;
    GlProgram m_roundFloor = build("floor", "ROUND");
    GlProgram m_rectFloor = build("floor", "RECT");
    GlProgram m_sides = build("solid", "SIDE");
    std::list<TopPrograms> m_tops; ///< Those for shapes are built when a level first has one.
    GlProgram m_glows = build("sprite", "GLOW");
    GlProgram m_items = build("sprite", "ITEM");
    GlProgram m_shapes = build("sprite", "SHAPE");
    GlTexture m_tokens{m_gl};
    GlTexture m_table{m_gl};
    GpuMesh m_level{m_gl};
    GpuMesh m_paddle{m_gl};
    GlLayout m_floorLayout{m_gl};
    GlLayout m_spriteLayout{m_gl};
    GlBuffer m_spriteBuffer{m_gl};
    /// Floor and surround, kept since copying them costs software OpenGL a fraction of shading
    /// them.
    GlFramebuffer m_backdrop{m_gl};
    GlRenderbuffer m_backdropPixels{m_gl};
    /// The camera, the size, and whether there is a shield.
    std::optional<std::tuple<glm::mat4, glm::ivec2, bool>> m_backdropShows;

    std::optional<Board> m_board;
    std::optional<Solids> m_solids;
    double m_paddleShare = 0; ///< The width that its mesh was made for.

    // Of the frame being drawn.
    glm::mat4 m_camera{1};
    float m_pixel = 0;
    int m_drawCalls = 0;
};

} // namespace ringbrick
