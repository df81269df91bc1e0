#pragma once

#include "engine/scene/solids.h"
#include "engine/scene/sprites.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

namespace ringbrick {

/// Draws a game. Its context must be current for every call, and for making and destroying it.
///
/// All solids are equally tall and seen from above, so drawing shadows, then sides, then tops needs
/// no depth buffer. That lets the shaders smooth the edges by blending, which on software OpenGL
/// costs far less than multisampling. There every pixel also pays for every branch of its shader,
/// hence the many variants.
class Renderer : private QOpenGLExtraFunctions {
public:
    Renderer();

    /// The shader compiler's complaint; empty when all is well.
    const QString& problem() const { return m_problem; }

    /// Call before the first frame of each game.
    void load(const Game& game);
    /// `pixelRatio` is real pixels per logical one.
    void draw(const Scene& scene, const Camera& camera, double pixelRatio);
    /// In the last frame.
    int drawCalls() const { return m_drawCalls; }

private:
    struct GpuMesh {
        QOpenGLVertexArrayObject layout;
        QOpenGLBuffer vertices; ///< The tops of each style, then the sides.
        QOpenGLBuffer indices{QOpenGLBuffer::IndexBuffer};
        std::array<int, topStyleCount + 2> firstQuad{}; ///< Of each of those, and of the end.
    };

    /// From one of a mesh's parts up to another.
    struct Faces {
        int first;
        int end;
    };
    static constexpr Faces allTops{0, topStyleCount};
    static constexpr Faces allSides{topStyleCount, topStyleCount + 1};

    void build(QOpenGLShaderProgram& program, const QString& name, const QByteArray& variant);
    void upload(GpuMesh& target, const SolidMesh& mesh);
    void follow(const Scene& scene);
    void use(QOpenGLShaderProgram& program);
    void drawBackdrop(const Game& game);
    void drawFloor(const Game& game);
    void drawSolids(QOpenGLShaderProgram& program, Faces faces);
    void drawSprites(QOpenGLShaderProgram& program, const std::vector<Sprite>& sprites);
    void pointAttribute(GLuint location, int floats, int stride, std::size_t offset,
                        GLuint divisor);

    QOpenGLShaderProgram m_roundFloor;
    QOpenGLShaderProgram m_rectFloor;
    QOpenGLShaderProgram m_shadows;
    QOpenGLShaderProgram m_sides;
    std::array<QOpenGLShaderProgram, topStyleCount> m_tops;
    QOpenGLShaderProgram m_outlines;
    QOpenGLShaderProgram m_glows;
    QOpenGLShaderProgram m_items;
    QOpenGLShaderProgram m_shapes;
    QOpenGLTexture m_itemIcons;
    std::optional<QOpenGLTexture> m_table;
    GpuMesh m_level;
    GpuMesh m_paddle;
    QOpenGLVertexArrayObject m_floorLayout;
    QOpenGLVertexArrayObject m_spriteLayout;
    QOpenGLBuffer m_spriteBuffer;
    /// Floor and surround, kept since copying them costs software OpenGL a fraction of shading
    /// them.
    std::optional<QOpenGLFramebufferObject> m_backdrop;
    std::pair<glm::mat4, bool> m_backdropShows; ///< The camera, and whether there is a shield.
    std::optional<Board> m_board;
    std::optional<Solids> m_solids;
    double m_paddleShare = 0; ///< The width that its mesh was made for.
    QString m_problem;

    // Of the frame being drawn.
    glm::mat4 m_camera{1};
    float m_pixel = 0;
    int m_drawCalls = 0;
};

} // namespace ringbrick
