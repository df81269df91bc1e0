#include "editor/panels/level_list_model.h"
#include "tests/support/editor_driver.h"
#include "tests/support/faces.h"
#include "tests/support/suite.h"

#include <QApplication>

using namespace ringbrick;
using namespace ringbrick::test;

class ThemedCanvasTest : public QObject {
    Q_OBJECT

private slots:
    void theSelectionAndTheGridShowOnEveryTheme()
    {
        EditorDriver user;
        Canvas& canvas = user.window().canvas();
        const auto partOf = [&](const Bounds& area) {
            return canvas.grab(canvas.viewport().toScreen(area).toRect()).toImage();
        };
        for (const Theme theme : allThemes) {
            Pack pack = packOf(loneBrick("red", 0));
            pack.face.theme = theme;
            user.document().reset(pack);
            // Just outside the brick, where the outline lies on the floor.
            const Bounds above{{360, 176}, {380, 180}};
            const QImage bare = partOf(above);
            user.press("Ctrl+A");
            QVERIFY(plainDifferences(partOf(above), bare, 150) >= bare.width() / 2);

            const Bounds floor{{90, 290}, {260, 400}};
            const QImage gridded = partOf(floor);
            user.window().tools().changeOptions([](ToolOptions& options) { options.snap = false; });
            QVERIFY(plainDifferences(partOf(floor), gridded, 25) > 300);
            user.window().tools().changeOptions([](ToolOptions& options) { options.snap = true; });
        }
    }

    void aThumbnailFollowsThePacksTheme()
    {
        Document document(packOf(rectLevel()));
        const LevelListModel levels(document);
        const auto lightness = [&] {
            const auto icon = levels.data(levels.index(0), Qt::DecorationRole).value<QIcon>();
            return icon.pixmap(LevelListModel::thumbnailSize)
                .toImage()
                .pixelColor(30, 20)
                .lightness();
        };
        QTRY_VERIFY(lightness() > 30);
        QVERIFY(lightness() < 60);
        document.perform("Theme", [&] { document.apply(PackInfo{.face = {Theme::Paper}}); });
        QTRY_VERIFY(lightness() > 180);
    }
};

RINGBRICK_SUITE(ThemedCanvasTest, QApplication)
#include "themed_canvas_test.moc"
