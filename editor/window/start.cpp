#include "editor/window/start.h"

#include "editor/canvas/canvas.h"
#include "editor/panels/icons.h"
#include "editor/window/main_window.h"
#include "engine/formats/file_names.h"

#include <QBoxLayout>
#include <QFrame>
#include <QToolButton>

namespace ringbrick {
namespace {

/// It lies over the canvas, so that nothing shifts under the pointer when it goes.
class ReopenOffer : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ReopenOffer)

public:
    ReopenOffer(MainWindow& window, const QString& path) : QFrame(&window.canvas())
    {
        constexpr int widestName = 240;
        setFrameShape(QFrame::StyledPanel);
        setAutoFillBackground(true);
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(2, 2, 2, 2);
        row->setSpacing(0);

        QString name =
            fontMetrics().elidedText(shownName(path).simplified(), Qt::ElideMiddle, widestName);
        QToolButton* reopen =
            addButton("reopen", "open", tr("Reopen %1").arg(name.replace(u'&', "&&")));
        reopen->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        reopen->setToolTip("<p>" + QString::fromStdString(shownPath(path)).toHtmlEscaped() +
                           "</p>");
        connect(
            reopen, &QToolButton::clicked, &window, [&window, path] { window.file().open(path); },
            Qt::QueuedConnection);
        QToolButton* dismiss = addButton("dismissReopen", "close", tr("Not now"));
        dismiss->setToolTip(dismiss->text());
        connect(dismiss, &QToolButton::clicked, this, &QObject::deleteLater);
        connect(&window.document(), &Document::changed, this, &QObject::deleteLater);
        move(8, 8);
    }

private:
    QToolButton* addButton(const QString& name, const QString& icon, const QString& text)
    {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(themedIcon(icon));
        button->setText(text);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        layout()->addWidget(button);
        return button;
    }
};

} // namespace

void startEditing(MainWindow& window, const QString& path)
{
    if (!path.isEmpty())
        window.file().open(path);
    if (window.offerRecovery() || !path.isEmpty())
        return;
    if (const QString last = PackFile::recentFiles().value(0); !last.isEmpty() && pathExists(last))
        (new ReopenOffer(window, last))->show();
}

} // namespace ringbrick
