#include "engine/render/gl_support.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace ringbrick {

QSurfaceFormat playerSurfaceFormat()
{
    QSurfaceFormat format;
    if (QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGLES) {
        format.setVersion(3, 0);
    } else {
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
    }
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

} // namespace ringbrick
