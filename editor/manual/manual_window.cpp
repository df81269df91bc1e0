#include "editor/manual/manual_window.h"

#include "editor/manual/manual_page.h"
#include "editor/panels/icons.h"
#include "engine/formats/file_io.h"
#include "engine/ui/screen_fit.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QToolButton>

namespace ringbrick {

void ManualWindow::showFor(QWidget& owner, const QString& page)
{
    auto* manual = owner.findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(owner, page);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget& owner, const QString& page)
    : QDialog(&owner), m_contents(new QListWidget), m_page(new ManualPage), m_query(new QLineEdit),
      m_notFound(new QLabel(tr("Not found")))
{
    setWindowTitle(tr("Manual"));
    m_contents->setAccessibleName(tr("Contents"));
    m_page->setAccessibleName(windowTitle());
    fillContents();
    auto* body = new QHBoxLayout;
    body->addWidget(m_contents);
    body->addWidget(m_page, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeBar());
    column->addLayout(body);
    connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
    connect(m_contents, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_page->setSource(urlAt(row));
    });
    m_page->setSource(ManualPage::urlOf(page));
    m_page->setFocus();
    resizeWithinScreen(*this, {1'000, 760});
}

QLayout* ManualWindow::makeBar()
{
    auto* bar = new QHBoxLayout;
    const auto addStep = [&](const QString& icon, const QString& text,
                             QKeySequence::StandardKey key, void (QTextBrowser::*step)(),
                             void (QTextBrowser::*available)(bool)) {
        QAction* action = addAction(themedIcon(icon), text, key, m_page, step);
        action->setEnabled(false);
        connect(m_page, available, action, &QAction::setEnabled);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        bar->addWidget(button);
    };
    addStep("back", tr("Back"), QKeySequence::Back, &QTextBrowser::backward,
            &QTextBrowser::backwardAvailable);
    addStep("forward", tr("Forward"), QKeySequence::Forward, &QTextBrowser::forward,
            &QTextBrowser::forwardAvailable);
    m_query->setPlaceholderText(tr("Search the manual"));
    m_query->setAccessibleName(m_query->placeholderText());
    m_query->setClearButtonEnabled(true);
    m_query->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 32);
    m_notFound->hide();
    connect(m_query, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_query, &QLineEdit::textChanged, m_notFound, &QWidget::hide);
    addAction({}, QKeySequence::Find, this, [this] {
        m_query->setFocus();
        m_query->selectAll();
    });
    addAction({}, QKeySequence::FindNext, this, &ManualWindow::findNext);
    bar->addStretch();
    bar->addWidget(m_notFound);
    bar->addWidget(m_query);
    return bar;
}

void ManualWindow::fillContents()
{
    static const QRegularExpression entry(R"(^\| \[(.+)\]\((.+\.md)\))",
                                          QRegularExpression::MultilineOption);
    const QString index = QString::fromUtf8(readResource(":/docs/README.md"));
    for (const QRegularExpressionMatch& match : entry.globalMatch(index)) {
        auto* item = new QListWidgetItem(match.captured(1), m_contents);
        item->setData(Qt::UserRole, ManualPage::urlOf(match.captured(2)));
        item->setSizeHint(
            {fontMetrics().horizontalAdvance(item->text()) + 24, fontMetrics().height() + 10});
    }
    m_contents->setFixedWidth(m_contents->sizeHintForColumn(0) + 2 * m_contents->frameWidth());
}

QUrl ManualWindow::urlAt(int row) const
{
    return m_contents->item(row)->data(Qt::UserRole).toUrl();
}

void ManualWindow::followPage(const QUrl& url)
{
    int row = m_contents->count() - 1;
    while (row >= 0 && urlAt(row).path() != url.path())
        --row;
    const QSignalBlocker quiet(m_contents);
    m_contents->setCurrentRow(row);
}

void ManualWindow::findNext()
{
    const QString words = m_query->text().simplified();
    if (words.isEmpty() || m_page->find(words))
        return;
    for (int step = 1; step <= m_contents->count(); ++step) {
        const QUrl url = urlAt((m_contents->currentRow() + step) % m_contents->count());
        if (ManualPage::plainTextOf(url).contains(words, Qt::CaseInsensitive)) {
            m_page->setSource(url);
            m_page->moveCursor(QTextCursor::Start);
            m_page->find(words);
            return;
        }
    }
    m_notFound->show();
}

} // namespace ringbrick
