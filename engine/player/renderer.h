#pragma once

#include "engine/player/solids.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

namespace ringbrick {

/// Draws a game. Its context must be current for every call, and for making and destroying it.
///
/// All solids are equally tall and seen from above, so drawing shadows, then sides, then tops needs
/// no depth buffer. That lets the shaders smooth the edges by blending, which on software OpenGL
/// costs far less than multisampling.
class Renderer : private QOpenGLExtraFunctions {
public:
    Renderer();

    /// The shader compiler's complaint; empty when all is well.
    const QString& problem() const { return m_problem; }

    /// Call before the first frame of each game.
    void load(const Game& game);
    void draw(const Game& game, const Pose& pose, const Camera& camera);

private:
    void build(QOpenGLShaderProgram& program, const QString& name, const QByteArray& variant);
    void use(QOpenGLShaderProgram& program, const Camera& camera);
    void drawItems(const Game& game, const Pose& pose, const Camera& camera);
    void drawSolids(QOpenGLShaderProgram& program, SolidBatch::Range SolidBatch::* part);
    void drawQuad(QOpenGLShaderProgram& program, QVector2D center, QVector2D half, float z);
    void pointAttribute(GLuint location, int floats, int stride, std::size_t offset,
                        GLuint divisor);

    QOpenGLShaderProgram m_floor;
    QOpenGLShaderProgram m_shadows;
    QOpenGLShaderProgram m_sides;
    QOpenGLShaderProgram m_tops;
    QOpenGLShaderProgram m_ballShadow;
    QOpenGLShaderProgram m_ball;
    QOpenGLShaderProgram m_item;
    QOpenGLTexture m_itemIcons;
    QOpenGLVertexArrayObject m_solidLayout;
    QOpenGLVertexArrayObject m_quadLayout;
    QOpenGLBuffer m_vertices;
    QOpenGLBuffer m_instances;
    std::optional<Board> m_board;
    std::optional<Solids> m_solids;
    QString m_problem;
};

} // namespace ringbrick
