#include "editor/tools/handles.h"
#include "engine/picture/brick_marks.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QBackingStore>
#include <QPainter>

using namespace ringbrick;
using namespace ringbrick::test;

// CTest runs this at the scale factors 1, 1.5 and 2.
class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void handlesKeepTheirSizeAndCanBeGrabbed()
    {
        EditorDriver user;
        Canvas& canvas = user.window().canvas();
        QCOMPARE(canvas.devicePixelRatio(),
                 qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        for (const double zoom : {0.5, 1.0, 4.0}) {
            user.document().reset(
                {{}, {{"red", {0xe5, 0x48, 0x4d}}}, {{{}, {{375, 290, 50, 20, "red"}}}}});
            user.press("Ctrl+A");
            canvas.zoomBy(zoom);
            const auto handles = handlesOf(user.window().tools().context(), Handles::All,
                                           1 / canvas.viewport().scale);
            const Vec2 corner = std::ranges::find(handles, Vec2{1, 1}, &Handle::side)->position;
            const QPoint center = canvas.viewport().toScreen(corner).toPoint();
            const QImage row = canvas.grab(QRect(center.x() - 4, center.y(), 12, 1)).toImage();
            double whiteWidth = 0;
            for (int x = 0; x < row.width(); ++x)
                whiteWidth += std::max(row.pixelColor(x, 0).red() - 45, 0) / 210.0 /
                              canvas.devicePixelRatio();
            CHECK_NEAR(whiteWidth, 6, 0.6);

            const Vec2 nearby = corner + Vec2{4, 3} / canvas.viewport().scale;
            user.drag(nearby, nearby + Vec2{25, 20});
            QCOMPARE(user.level().blocks[0], (Block{375, 290, 75, 40, "red"}));
        }
    }

    void partialRepaintsLeaveNothingStale()
    {
        EditorDriver user;
        Canvas& canvas = user.window().canvas();
        user.press("PgDown");
        user.press("PgDown");
        user.press("M");
        for (const Tool& tool : user.window().tools().tools()) {
            user.press(tool.shortcut);
            user.drag({140, 140}, {340, 330});
            user.hover({420, 170});
            user.window().tools().setTime(user.window().tools().context().time + 0.7);
            user.press("Ctrl+Z");
            user.hover({600, 420});
            const double ratio = canvas.devicePixelRatio();
            const auto shown = [&] {
                const auto* window =
                    static_cast<QImage*>(user.window().backingStore()->paintDevice());
                return window->copy(
                    QRect(canvas.mapTo(&user.window(), QPoint()) * ratio, canvas.size() * ratio));
            };
            const QImage pieced = shown();
            canvas.repaint();
            const QImage whole = shown();
            int stale = 0;
            for (int y = 0; y < whole.height(); ++y) {
                const auto* a = reinterpret_cast<const QRgb*>(whole.constScanLine(y));
                const auto* b = reinterpret_cast<const QRgb*>(pieced.constScanLine(y));
                for (int x = 0; x < whole.width(); ++x)
                    stale += a[x] != b[x] && std::abs(qGray(a[x]) - qGray(b[x])) > 40 ? 1 : 0;
            }
            QVERIFY2(stale == 0, qPrintable(tool.label + u' ' + QString::number(stale)));
        }
    }

    void everyTraitHasItsOwnMark()
    {
        const Kind plain{"", {0x3e, 0x63, 0xdd}};
        std::vector<Kind> kinds(7, plain);
        kinds[1].hits = 2;
        kinds[2].hits = 3;
        kinds[3].indestructible = true;
        kinds[4].explosive = true;
        kinds[5].hidden = true;
        kinds[6].regenerates = 1;
        QList<QImage> seen;
        for (const Kind& kind : kinds) {
            for (const char* drop : {"", "slow", "sticky", "shield", "custom"}) {
                QImage image(50, 20, QImage::Format_Grayscale8);
                image.fill(Qt::darkGray);
                QPainter painter(&image);
                drawBrickMarks(painter, {25, 10}, {50, 20}, kind, drop);
                painter.end();
                QVERIFY(!seen.contains(image));
                seen.append(image);
            }
        }
    }
};

RINGBRICK_SUITE(CanvasTest, QApplication)
#include "canvas_test.moc"
