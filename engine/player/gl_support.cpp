#include "engine/player/gl_support.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace ringbrick {

QSurfaceFormat playerSurfaceFormat()
{
    QSurfaceFormat format;
#if QT_CONFIG(opengles2)
    format.setRenderableType(QSurfaceFormat::OpenGLES);
    format.setVersion(3, 0);
#else
    // Over EGL, as on Wayland, some drivers would otherwise be asked for OpenGL ES 3.3.
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
#endif
    return format;
}

QString openGlProblem()
{
    const QString platform = QGuiApplication::platformName();
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(platform)) {
        return QGuiApplication::translate(
                   "OpenGL", "Playing needs OpenGL, which Qt's \"%1\" platform cannot show.")
            .arg(platform);
    }
    QOpenGLContext context;
    context.setFormat(playerSurfaceFormat());
    QOffscreenSurface surface;
    surface.setFormat(playerSurfaceFormat());
    if (context.create()) {
        surface.create();
        if (context.makeCurrent(&surface) &&
            context.format().version() >= playerSurfaceFormat().version())
            return {};
    }
    return QGuiApplication::translate(
        "OpenGL", "Playing needs OpenGL 3.3, which this display does not offer. Install a graphics "
                  "driver, or Mesa's software one (libgl1-mesa-dri on Debian).");
}

Gl currentGl()
{
    const QOpenGLContext& context = *QOpenGLContext::currentContext();
    Gl calls;
#define RINGBRICK_LOOK_UP(Result, name, parameters)                                                \
    calls.name = reinterpret_cast<decltype(calls.name)>(context.getProcAddress(#name));
    RINGBRICK_GL_CALLS(RINGBRICK_LOOK_UP)
#undef RINGBRICK_LOOK_UP
    if (context.isOpenGLES())
        calls.shaderVersion = "300 es";
    return calls;
}

void prepareOpenGl()
{
    // Contexts share only with their like, and the first is made along with the application.
    QSurfaceFormat::setDefaultFormat(playerSurfaceFormat());
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

} // namespace ringbrick
