#pragma once

#include "editor/canvas/canvas.h"
#include "editor/window/main_window.h"
#include "tests/support/windows.h"

#include <QAbstractSpinBox>
#include <QMessageBox>

namespace ringbrick {
class GameView;
}

namespace ringbrick::test {

/// Works the real window as a user does: events go to the window, and Qt finds the widget.
class EditorDriver {
public:
    /// Settings start empty, in a folder of their own; so does the state, unless one is named.
    explicit EditorDriver(const QString& stateFolder = {});
    /// Closes the window, and opens a new one.
    void restart(const std::function<void()>& meanwhile = {});
    /// How many clicks, drags, shortcuts and filled fields there have been.
    int actions() const { return m_actions; }
    QString status();
    QAbstractSpinBox* field(const QString& name)
    {
        return m_window->findChild<QAbstractSpinBox*>(name);
    }

    MainWindow& window() { return *m_window; }
    Document& document() { return m_window->document(); }
    const Level& level() { return document().level(); }
    /// That of the game being watched, or else the playtest's.
    GameView& gameView();
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// `keys` as in a menu: "Ctrl+Z".
    void press(const QString& keys);
    void type(const QString& text);
    /// Clicks the field of that object name, types over its text and presses Enter.
    void fill(const QString& field, const QString& text);
    /// Two clicks: on the list of that object name, and on an entry.
    void choose(const QString& field, const QString& entry);
    void tick(const QString& field) { click(shownField(field)); }
    void click(QWidget& widget, std::optional<QPoint> point = {},
               Qt::KeyboardModifiers modifiers = {});
    /// The button of the action with that id.
    void clickButton(const QString& id);
    void pickKind(const QString& name, Qt::KeyboardModifiers modifiers = {});

    // On the canvas, in level coordinates.
    void hover(Vec2 point);
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// A drag whose button stays down until release().
    void startDrag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton);
    void release(Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    QColor canvasColorAt(Vec2 point);
    void wheel(Vec2 point, int notches, Qt::KeyboardModifiers modifiers = {});

    // Each queues an answer for the next modal dialog.
    void expectDialog(std::function<void(QDialog&)> answer);
    void expectFileDialog(const QString& path, const QString& filterPart = {});
    void expectMessage(QMessageBox::StandardButton answer = QMessageBox::Ok);
    void cancelNextProgress() { m_cancelsProgress = true; }
    const QString& lastMessage() const { return m_lastMessage; }
    /// Whether all queued answers were used, and no other dialog came.
    bool dialogsAsExpected() const { return m_answers.isEmpty() && m_unexpectedDialogs == 0; }

private:
    QWidget& shownField(const QString& name);
    QPoint windowPoint(Vec2 point);
    void answerDialog();
    void openWindow();
    void settle();

    FreshHome m_folder;
    std::unique_ptr<MainWindow> m_window;
    QList<std::function<void(QDialog&)>> m_answers;
    QObject m_timers;
    QString m_lastMessage;
    QPoint m_mouse;
    int m_unexpectedDialogs = 0;
    int m_actions = 0;
    bool m_hadDialog = false;
    bool m_cancelsProgress = false;
};

} // namespace ringbrick::test
