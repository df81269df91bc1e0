#include "editor/window/template_gallery.h"

#include "editor/document/templates.h"
#include "editor/panels/dialogs.h"
#include "engine/picture/board_painter.h"
#include "engine/ui/screen_fit.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QStyle>

namespace ringbrick {

const LevelTemplate* askForTemplate(QWidget& window)
{
    constexpr QSize pictureSize(160, 120);
    constexpr int columns = 6;
    const std::span<const LevelTemplate> templates = allTemplates();

    QDialog dialog(&window);
    dialog.setWindowTitle(QCoreApplication::translate("Template", "New Level from Template"));
    auto* list = new QListWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setIconSize(pictureSize);
    list->setGridSize(pictureSize + QSize(14, 18 + list->fontMetrics().height()));
    for (const Pack& pack : packsOf(templates)) {
        const Level& level = pack.levels.front();
        const QPixmap picture =
            QPixmap::fromImage(levelPicture(pack, level, pictureSize, window.devicePixelRatio()));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected); // Or the style would tint it.
        list->addItem(new QListWidgetItem(icon, QString::fromStdString(level.name)));
    }
    list->setCurrentRow(0);
    // Not activated(), which some desktops send at the first click.
    QObject::connect(list, &QListWidget::doubleClicked, &dialog, &QDialog::accept);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(okAndCancel(dialog));
    const int rows = (list->count() + columns - 1) / columns;
    const int edge = 2 * list->frameWidth() + 4;
    const QSize whole(columns * list->gridSize().width() + edge +
                          list->style()->pixelMetric(QStyle::PM_ScrollBarExtent),
                      rows * list->gridSize().height() + edge);
    resizeWithinScreen(dialog, dialog.sizeHint() - list->sizeHint() + whole);
    return dialog.exec() == QDialog::Accepted ? &templates[list->currentRow()] : nullptr;
}

} // namespace ringbrick
