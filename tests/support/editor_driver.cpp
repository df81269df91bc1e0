#include "tests/support/editor_driver.h"

#include "editor/panels/palette_panel.h"
#include "editor/window/playtest.h"
#include "engine/player/game_view.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QProgressDialog>
#include <QPushButton>
#include <QScrollArea>
#include <QStatusBar>
#include <QTest>
#include <QToolButton>

namespace ringbrick::test {

EditorDriver::EditorDriver(const QString& stateFolder)
{
    if (!stateFolder.isEmpty())
        qputenv("XDG_STATE_HOME", stateFolder.toLocal8Bit());
    openWindow();
    auto* watch = new QTimer(&m_timers);
    // Queued, because an answer may open another dialog, and a timer does not re-enter its slot.
    QObject::connect(
        watch, &QTimer::timeout, watch, [this] { answerDialog(); }, Qt::QueuedConnection);
    watch->start(10);
}

void EditorDriver::openWindow()
{
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 720);
    m_window->show();
    showAndFocus(*m_window);
}

void EditorDriver::restart(const std::function<void()>& meanwhile)
{
    m_window->close();
    m_window.reset();
    if (meanwhile)
        meanwhile();
    openWindow();
}

QString EditorDriver::status()
{
    return m_window->statusBar()->currentMessage();
}

void EditorDriver::wheel(Vec2 point, int notches, Qt::KeyboardModifiers modifiers)
{
    const QPointF pixel = windowPoint(point);
    QWheelEvent event(pixel, m_window->mapToGlobal(pixel), {}, {0, 120 * notches}, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(m_window->windowHandle(), &event);
}

GameView& EditorDriver::gameView()
{
    const QWidget* watched = m_window->findChild<QWidget*>("watchPanel");
    return *(m_window->playtest().isWatching() ? watched : m_window.get())->findChild<GameView*>();
}

void EditorDriver::settle()
{
    QCoreApplication::processEvents();
    // There is no window manager to hand the keyboard back after a dialog.
    if (std::exchange(m_hadDialog, false) && m_window->isVisible())
        showAndFocus(*m_window);
}

void EditorDriver::press(const QString& keys)
{
    settle();
    const QKeyCombination key = QKeySequence(keys)[0];
    ++m_actions;
    QTest::keyClick(m_window->windowHandle(), key.key(), key.keyboardModifiers());
    settle();
}

void EditorDriver::type(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(m_window->windowHandle(), letter.toLatin1());
    settle();
}

QWidget& EditorDriver::shownField(const QString& name)
{
    settle();
    // Qt shows a row that has just been added at the event loop's next turn.
    QWidget* shown = nullptr;
    const auto find = [&] {
        const QList<QWidget*> named = m_window->findChildren<QWidget*>(name);
        const auto first = std::ranges::find_if(named, &QWidget::isVisible);
        shown = first == named.end() ? nullptr : *first;
        return shown != nullptr;
    };
    if (!QTest::qWaitFor(find))
        qFatal("No field %s is shown", qPrintable(name));
    for (QScrollArea* area : m_window->findChildren<QScrollArea*>())
        area->ensureWidgetVisible(shown);
    return *shown;
}

void EditorDriver::fill(const QString& field, const QString& text)
{
    const int before = m_actions;
    click(shownField(field));
    press("Ctrl+A");
    text.isEmpty() ? press("Del") : type(text);
    press("Return");
    m_actions = before + 1;
}

void EditorDriver::choose(const QString& field, const QString& entry)
{
    auto& box = dynamic_cast<QComboBox&>(shownField(field));
    click(box);
    QAbstractItemView& list = *box.view();
    if (!list.isVisible() || box.findText(entry) < 0)
        qFatal("%s does not offer %s", qPrintable(field), qPrintable(entry));
    const QPoint point = list.viewport()->mapTo(
        list.window(), list.visualRect(box.model()->index(box.findText(entry), 0)).center());
    ++m_actions;
    QTest::mouseMove(list.window()->windowHandle(), point);
    QTest::mouseClick(list.window()->windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void EditorDriver::click(QWidget& widget, std::optional<QPoint> point,
                         Qt::KeyboardModifiers modifiers)
{
    ++m_actions;
    settle();
    const QPoint place = point.value_or(widget.rect().center());
    for (QScrollArea* area : m_window->findChildren<QScrollArea*>()) {
        if (area->widget() && area->widget()->isAncestorOf(&widget)) {
            const QPoint onPage = widget.mapTo(area->widget(), place);
            area->ensureVisible(onPage.x(), onPage.y(), 0, 8);
        }
    }
    QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, modifiers,
                      widget.mapTo(m_window.get(), place));
    settle();
}

void EditorDriver::clickButton(const QString& id)
{
    for (QToolButton* button : m_window->findChildren<QToolButton*>()) {
        if (button->defaultAction() && button->defaultAction()->objectName() == id &&
            button->isVisible()) {
            click(*button);
            return;
        }
    }
    qFatal("No button for %s is shown", qPrintable(id));
}

void EditorDriver::pickKind(const QString& name, Qt::KeyboardModifiers modifiers)
{
    QListView& list = m_window->findChild<PalettePanel*>()->list();
    const QModelIndex row =
        list.model()
            ->match(list.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly)
            .value(0);
    list.scrollTo(row);
    click(*list.viewport(), list.visualRect(row).center(), modifiers);
}

QPoint EditorDriver::windowPoint(Vec2 point)
{
    Canvas& canvas = m_window->canvas();
    return canvas.mapTo(m_window.get(), canvas.viewport().toScreen(point).toPoint());
}

void EditorDriver::hover(Vec2 point)
{
    m_mouse = windowPoint(point);
    QTest::mouseMove(m_window->windowHandle(), m_mouse);
    settle();
}

void EditorDriver::click(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    drag(point, point, modifiers, button);
}

void EditorDriver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    startDrag(from, to, modifiers, button);
    release(modifiers, button);
}

void EditorDriver::startDrag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers,
                             Qt::MouseButton button)
{
    ++m_actions;
    hover(from);
    const QPoint start = m_mouse;
    const QPoint end = windowPoint(to);
    QTest::mousePress(m_window->windowHandle(), button, modifiers, start);
    for (const QPoint point : {(start + end) / 2, end}) {
        if (std::exchange(m_mouse, point) != point)
            QTest::mouseEvent(QTest::MouseMove, m_window->windowHandle(), Qt::NoButton, modifiers,
                              point);
    }
    settle();
}

void EditorDriver::release(Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mouseRelease(m_window->windowHandle(), button, modifiers, m_mouse);
    settle();
}

QColor EditorDriver::canvasColorAt(Vec2 point)
{
    Canvas& canvas = m_window->canvas();
    return canvas.grab(QRect(canvas.viewport().toScreen(point).toPoint(), QSize(1, 1)))
        .toImage()
        .pixelColor(0, 0);
}

void EditorDriver::expectDialog(std::function<void(QDialog&)> answer)
{
    m_answers.append(std::move(answer));
}

void EditorDriver::expectFileDialog(const QString& path, const QString& filterPart)
{
    expectDialog([path, filterPart](QDialog& dialog) {
        auto& files = dynamic_cast<QFileDialog&>(dialog);
        if (!filterPart.isEmpty())
            files.selectNameFilter(files.nameFilters().filter(filterPart).value(0));
        auto* name = files.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void EditorDriver::expectMessage(QMessageBox::StandardButton answer)
{
    expectDialog([this, answer](QDialog& dialog) {
        auto& message = dynamic_cast<QMessageBox&>(dialog);
        m_lastMessage = message.text();
        QTest::mouseClick(message.button(answer), Qt::LeftButton);
    });
}

void EditorDriver::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    m_hadDialog = true;
    // On a busy machine any work may take long enough to show one.
    if (qobject_cast<QProgressDialog*>(dialog)) {
        if (std::exchange(m_cancelsProgress, false))
            dialog->reject();
        return;
    }
    if (!dialog->isActiveWindow()) {
        dialog->activateWindow();
        return;
    }
    if (!m_answers.isEmpty()) {
        m_answers.takeFirst()(*dialog);
        return;
    }
    ++m_unexpectedDialogs;
    dialog->reject();
}

} // namespace ringbrick::test
