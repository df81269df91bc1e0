#include "editor/window/command_palette.h"

#include "engine/ui/captions.h"
#include "engine/ui/screen_fit.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ringbrick {
namespace {

class CommandPalette : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CommandPalette)

public:
    explicit CommandPalette(QMainWindow& window)
        : QDialog(&window), m_query(new QLineEdit), m_list(new QTreeWidget)
    {
        setWindowTitle(tr("Commands"));
        m_query->setPlaceholderText(tr("Type to search the commands"));
        m_query->setAccessibleName(m_query->placeholderText());
        m_list->setAccessibleName(windowTitle());
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        collect(window.menuBar()->actions(), {});
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_query);
        column->addWidget(m_list);
        resizeWithinScreen(*this, {540, 360});
        connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::search);
        connect(m_query, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        search({});
    }

    QAction* chosen() const
    {
        return m_list->currentItem()
                   ? m_list->currentItem()->data(0, Qt::UserRole).value<QAction*>()
                   : nullptr;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int step =
            (event->key() == Qt::Key_Down ? 1 : 0) - (event->key() == Qt::Key_Up ? 1 : 0);
        if (step == 0)
            QDialog::keyPressEvent(event);
        else if (QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + step))
            m_list->setCurrentItem(next);
    }

private:
    struct Command {
        QAction* action;
        QString menu;
    };

    void collect(const QList<QAction*>& actions, const QString& menu)
    {
        for (QAction* action : actions) {
            if (const auto* submenu = action->menu<QMenu*>())
                collect(submenu->actions(),
                        menu.isEmpty() ? withoutAccessKey(action->text())
                                       : QString(menu + " › " + withoutAccessKey(action->text())));
            else if (action->isEnabled() && !action->text().isEmpty() &&
                     action->objectName() != "commands")
                m_commands.push_back({action, menu});
        }
    }

    /// Every word must occur. Commands whose own name has them all come first.
    void search(const QString& query)
    {
        const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
        const auto matches = [&](const QString& text) {
            return std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            });
        };
        m_list->clear();
        int byName = 0;
        for (const auto& [action, menu] : m_commands) {
            const QString name = withoutAccessKey(action->text()).remove(u'…');
            if (!matches(menu + u' ' + name))
                continue;
            auto* item = new QTreeWidgetItem(
                {name, menu + "  ", action->shortcut().toString(QKeySequence::NativeText)});
            item->setData(0, Qt::UserRole, QVariant::fromValue(action));
            item->setSizeHint(0, {0, fontMetrics().height() + 8});
            item->setForeground(1, palette().placeholderText());
            m_list->insertTopLevelItem(matches(name) ? byName++ : m_list->topLevelItemCount(),
                                       item);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    QLineEdit* m_query;
    QTreeWidget* m_list;
    std::vector<Command> m_commands;
};

} // namespace

void runCommandPalette(QMainWindow& window)
{
    CommandPalette palette(window);
    if (QAction* action = palette.exec() == QDialog::Accepted ? palette.chosen() : nullptr)
        action->trigger();
}

} // namespace ringbrick
