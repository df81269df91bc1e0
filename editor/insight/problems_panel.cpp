#include "editor/insight/problems_panel.h"

#include "editor/insight/brick_objects.h"

#include <QCoreApplication>

namespace ringbrick {
namespace {

QString translated(const char* text)
{
    return QCoreApplication::translate("Flaw", text);
}

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : QListWidget(parent), m_document(document), m_watch(document)
{
    setAccessibleName(tr("Problems"));
    setFocusPolicy(Qt::TabFocus);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(QListView::Adjust);
    setSpacing(1);
    setIconSize({16, 16});
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&m_watch, &ProblemWatch::checked, this, &ProblemsPanel::refill);
    connect(&m_watch, &ProblemWatch::outdated, this, &ProblemsPanel::unpick);
    connect(&document, &Document::selectionChanged, this, &ProblemsPanel::unpick);
    connect(&document, &Document::levelSwitched, this, &QListWidget::clear);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(this, signal, this, [this](const QModelIndex& index) { pick(index.row()); });
}

QSize ProblemsPanel::sizeHint() const
{
    return {200, fontMetrics().height() * 5};
}

QSize ProblemsPanel::minimumSizeHint() const
{
    return {100, fontMetrics().height() * 3};
}

QString ProblemsPanel::namesOf(const std::vector<std::string>& groups) const
{
    QStringList names;
    for (const std::string& group :
         std::span(groups).first(std::min(groups.size(), Problem::mostNamed)))
        names.append(locale().quoteString(QString::fromStdString(group).simplified()));
    if (groups.size() > Problem::mostNamed)
        names.append(tr("%Ln more", nullptr, static_cast<int>(groups.size() - Problem::mostNamed)));
    return locale().createSeparatedList(names);
}

QString ProblemsPanel::reasonOf(const Problem& problem) const
{
    QString text = translated(problem.flaw.reason);
    for (const double figure : problem.figures)
        text = text.arg(locale().toString(figure, 'f', QLocale::FloatingPointShortest));
    return text;
}

QString ProblemsPanel::textOf(const Problem& problem) const
{
    if (!problem.awaited.empty() && problem.awaited != problem.groups)
        return tr("%1: %2 waiting for %3")
            .arg(translated(problem.flaw.title), namesOf(problem.groups), namesOf(problem.awaited));
    if (!problem.groups.empty())
        return tr("%1: %2").arg(translated(problem.flaw.title), namesOf(problem.groups));
    const auto count = problem.bricks.size();
    if (count == 0)
        return translated(problem.flaw.title);
    const QString text = tr("%1: %2").arg(translated(problem.flaw.title),
                                          tr("%Ln brick(s)", nullptr, static_cast<int>(count)));
    if (problem.flaw.reason)
        return tr("%1. %2.").arg(text, reasonOf(problem));
    return problem.time ? tr("%1, at %2 s").arg(text, locale().toString(*problem.time, 'f', 2))
                        : text;
}

void ProblemsPanel::refill()
{
    clear();
    for (const Problem& problem : m_watch.problems()) {
        const bool isError = problem.flaw.severity == Severity::Error;
        auto* item = new QListWidgetItem(
            QIcon(isError ? ":/icons/error.svg" : ":/icons/warning.svg"), textOf(problem), this);
        item->setToolTip("<p>" + translated(problem.flaw.advice).toHtmlEscaped() + "</p>");
        item->setData(Qt::AccessibleDescriptionRole, isError ? tr("Error") : tr("Warning"));
    }
    if (count() == 0)
        (new QListWidgetItem(QIcon(":/icons/fine.svg"), tr("No problems found"), this))
            ->setFlags(Qt::ItemIsEnabled);
    emit countChanged(static_cast<int>(m_watch.problems().size()));
}

void ProblemsPanel::pick(int row)
{
    m_document.interrupt();
    if (!m_watch.isCurrent() || row >= std::ssize(m_watch.problems()))
        return;
    const Problem& problem = m_watch.problems()[row];
    unpick();
    m_document.setSelection(objectsOf(m_document.level(), problem.bricks));
    m_picked = row;
    setCurrentRow(row);
    if (problem.time)
        emit timeShown(*problem.time);
    emit pointedOut(problem.bricks);
    emit advised(translated(problem.flaw.advice));
}

void ProblemsPanel::unpick()
{
    if (std::exchange(m_picked, -1) < 0)
        return;
    clearSelection();
    emit pointedOut({});
}

} // namespace ringbrick
