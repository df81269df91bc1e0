#include "engine/arcade/chooser.h"

#include "engine/arcade/level_grid.h"
#include "engine/arcade/score_table.h"
#include "engine/formats/file_names.h"
#include "engine/picture/board_colors.h"
#include "engine/player/chrome.h"
#include "engine/scene/run_lives.h"
#include "engine/ui/captions.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace ringbrick {
namespace {

constexpr std::size_t mostListedPacks = 12;

QPushButton* makeButton(const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true); // Enter presses it, as Space does.
    styleButton(*button, ButtonLook::Plain);
    return button;
}

} // namespace

Chooser::Chooser(QMenu& options, QWidget* parent)
    : QWidget(parent), m_title(makeEliding(boardColors::text, 2.4, QFont::Bold)),
      m_subtitle(makeEliding(boardColors::quietText, 1.05)),
      m_runText(makeEliding(boardColors::quietText)),
      m_problem(makeLabel(boardColors::exit.lighter(125))),
      m_continue(makeButton("continue", tr("Continue"))),
      m_newGame(makeButton("newGame", tr("New Game"))), m_otherPack(makeButton("otherPack", {})),
      m_levels(new LevelGrid), m_scores(new ScoreTable)
{
    fillDark(*this);
    m_problem->setObjectName("recordsProblem");
    m_problem->setWordWrap(true);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* body = new QHBoxLayout;
    body->setSpacing(18);
    body->addWidget(makeSide());
    body->addWidget(m_levels, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 20, 16, 12);
    column->setSpacing(14);
    column->addLayout(makeHeader(options));
    column->addLayout(body, 1);
    column->addWidget(m_problem);

    connect(m_levels, &LevelGrid::levelChosen, this, &Chooser::levelChosen);
    connect(m_newGame, &QPushButton::clicked, this, [this] { emit levelChosen(0); });
    connect(m_continue, &QPushButton::clicked, this, &Chooser::continueChosen);
    connect(m_otherPack, &QPushButton::clicked, this, [this] { emit builtInChosen(*m_offered); });
    connect(m_scores, &ScoreTable::nameEdited, this, &Chooser::nameEdited);
    connect(m_scores, &ScoreTable::nameFinished, this, &Chooser::focusFirstButton);
}

QLayout* Chooser::makeHeader(QMenu& options)
{
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    for (QLabel* label : {m_title, m_subtitle}) {

        titles->addWidget(label);
    }
    m_title->setObjectName("packTitle");
    auto* packs = new QMenu(this);
    packs->setObjectName("packMenu");
    connect(packs, &QMenu::aboutToShow, this, [this, packs] { fillPackMenu(*packs); });
    auto* header = new QHBoxLayout;
    header->setContentsMargins(0, 0, 12, 0);
    header->setSpacing(8);
    header->addLayout(titles, 1);
    header->addWidget(m_otherPack);
    for (const auto& [button, menu] : {std::pair{makeButton("packs", tr("Packs")), packs},
                                       {makeButton("options", tr("Options")), &options}}) {
        styleMenu(*menu);
        button->setMenu(menu);
        header->addWidget(button);
    }
    return header;
}

QWidget* Chooser::makeSide()
{
    auto* side = new QWidget;

    m_runText->setObjectName("runText");
    m_runText->setAlignment(Qt::AlignCenter);

    styleButton(*m_continue, ButtonLook::Primary);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 6, 6, 0);
    column->setSpacing(8);
    column->addWidget(m_continue);
    column->addWidget(m_runText);
    column->addWidget(m_newGame);
    column->addSpacing(18);
    column->addWidget(m_scores);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(side);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 30);
    styleScrollBar(*scroller->verticalScrollBar());
    return scroller;
}

void Chooser::fillPackMenu(QMenu& menu)
{
    menu.clear();
    for (const BuiltInPack& pack : builtInPacks)
        menu.addAction(pack.title(), this, [this, &pack] { emit builtInChosen(pack); });
    const std::vector<PackRecords> known = RecordBook::ofKnownPacks();
    for (const PackRecords& pack :
         std::span(known).first(std::min(known.size(), mostListedPacks))) {
        const QString path = pathFromStored(toQt(pack.path));
        QString text = tr("%1 (%2)").arg(
            fontMetrics().elidedText(shortLine(pack.name), Qt::ElideRight, 260), shownName(path));
        menu.addAction(text.replace(u'&', "&&"), this, [this, path] { emit packChosen(path); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Open…"), this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(window(), tr("Open Pack"));
            !path.isEmpty())
            emit packChosen(path);
    });
}

void Chooser::showPack(const Pack& pack, const RecordBook& book,
                       const std::optional<HighScore>& fresh)
{
    const PackRecords& records = book.records();
    const QString author = shortLine(pack.author);
    const QString count = tr("%Ln level(s)", nullptr, static_cast<int>(pack.levels.size()));
    m_title->setText(shortLine(records.name));
    m_subtitle->setText(author.isEmpty() ? count : tr("%1 by %2").arg(count, author));
    m_levels->showPack(pack, records);
    m_problem->setText(book.problem());
    m_problem->setVisible(!book.problem().isEmpty());

    const std::optional<Run> run = records.runIn(pack);
    m_continue->setVisible(run.has_value());
    m_runText->setVisible(run.has_value());
    styleButton(*m_newGame, run ? ButtonLook::Plain : ButtonLook::Primary);
    if (run)
        m_runText->setText(tr("%1: %2\nScore %3  ·  Lives %4")
                               .arg(QString::number(run->level + 1), levelTitle(pack, run->level),
                                    locale().toString(qlonglong{run->score}),
                                    QString::number(livesToResume(pack, *run))));
    if (m_scores->showScores(records.scores, fresh))
        m_scores->setFocus();
    else
        focusFirstButton();
}

void Chooser::offerPackAfter(const BuiltInPack* shown)
{
    m_otherPack->setVisible(shown != nullptr);
    if (!shown)
        return;
    m_offered = shown == &builtInPacks.back() ? &builtInPacks.front() : shown + 1;
    m_otherPack->setText(m_offered->title());
}

void Chooser::focusFirstButton()
{
    (m_continue->isHidden() ? m_newGame : m_continue)->setFocus();
}

} // namespace ringbrick
