#include "engine/player/item_strip.h"

#include "engine/picture/board_colors.h"
#include "engine/picture/item_icons.h"
#include "engine/picture/qt_geometry.h"
#include "engine/player/chrome.h"
#include "engine/scene/tokens.h"
#include "engine/ui/captions.h"

#include <QBoxLayout>
#include <QLabel>

namespace ringbrick {
namespace {

constexpr int stripIconSize = 22;
constexpr int stripSpacing = 3;
constexpr int gapAfterEffect = 7;

} // namespace

ItemStrip::ItemStrip(QWidget* parent)
    : QWidget(parent), m_hint(makeLabel(boardColors::quietText)),
      m_combo(makeLabel(boardColors::accent, 1.35, QFont::Bold))
{
    fillDark(*this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(std::max(stripIconSize, fontMetrics().height()) + 8);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 6);
    row->setSpacing(stripSpacing);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addStretch();
    row->addWidget(m_hint);
    for (const ItemInfo& info : effectTable) {
        const Entry entry{makeLabel(boardColors::text), makeLabel(boardColors::text)};
        entry.text->setObjectName(QString::fromStdString(std::string(info.name)));
        entry.icon->setObjectName(entry.text->objectName() + "Token");
        entry.text->setContentsMargins(0, 0, gapAfterEffect, 0);
        row->addWidget(entry.icon);
        row->addWidget(entry.text);
        m_entries.push_back(entry);
    }
    row->addStretch();
    // Outside the layout, so that the rest stays put as it comes and goes.
    m_combo->setParent(this);
    m_combo->setObjectName("combo");
}

void ItemStrip::showGame(const Game& game, const QString& hint,
                         const std::optional<Tally::Combo>& combo)
{
    showCombo(combo);
    const std::vector<InForce> effects = effectsInForce(game);
    const int comboRoom = m_combo->fontMetrics().horizontalAdvance(tr("Combo ×%L1").arg(888)) + 24;
    m_hint->setText(
        fontMetrics().elidedText(hint, Qt::ElideRight, width() - (combo ? 2 * comboRoom : 8)));
    m_hint->setVisible(effects.empty());

    const QStringList texts =
        textsFor(effects, width() - comboRoom, width() - (combo ? comboRoom : 0));
    int needed = 0;
    for (std::size_t row = 0, next = 0; row < m_entries.size(); ++row) {
        Entry& entry = m_entries[row];
        const bool isInForce = game.has(effectTable[row].item);
        const QString text = isInForce ? texts.at(static_cast<qsizetype>(next)) : QString();
        entry.text->setText(text);
        entry.text->setVisible(!text.isEmpty());
        entry.icon->setVisible(isInForce);
        if (!isInForce)
            continue;
        const ItemSort& item = effects[next++].item;
        if (std::string token = tokenSvg(item); token != entry.token) {
            entry.token = std::move(token);
            QPixmap picture =
                QPixmap::fromImage(itemIcon(item, qRound(stripIconSize * devicePixelRatio())));
            picture.setDevicePixelRatio(devicePixelRatio());
            entry.icon->setPixmap(picture);
        }
        needed += stripIconSize + 2 * stripSpacing + entry.text->sizeHint().width();
    }
    // They keep to the middle until they would reach the combo's place.
    const bool givesWay =
        needed > width() - 2 * comboRoom && (combo || needed <= width() - comboRoom);
    layout()->setContentsMargins(0, 0, givesWay && !effects.empty() ? comboRoom : 0, 6);
}

QStringList ItemStrip::textsFor(const std::vector<InForce>& effects, int roomForNames,
                                int roomForTimes) const
{
    const int longestName = 9 * fontMetrics().height();
    for (const bool withNames : {true, false}) {
        QStringList texts;
        int needed = 0;
        for (const InForce& effect : effects) {
            const QString name =
                effect.hasOwnName()
                    ? fontMetrics().elidedText(shortLine(effect.item.name), Qt::ElideRight,
                                               longestName)
                    : QCoreApplication::translate("Item", infoOf(effect.item.effect).label);
            const QString time = effect.seconds ? tr("%L1 s").arg(*effect.seconds) : QString();
            texts.append(withNames ? (name + u' ' + time).trimmed() : time);
            needed += stripIconSize + 2 * stripSpacing + gapAfterEffect +
                      fontMetrics().horizontalAdvance(texts.last());
        }
        if (needed <= (withNames ? roomForNames : roomForTimes))
            return texts;
    }
    return QStringList(std::ssize(effects));
}

void ItemStrip::showCombo(const std::optional<Tally::Combo>& combo)
{
    m_combo->setVisible(combo.has_value());
    if (!combo)
        return;
    m_combo->setText(tr("Combo ×%L1").arg(combo->count));
    setInk(*m_combo, toQt(combo->color).lighter(100 + qRound(70 * combo->pulse)));
    const QSize size = m_combo->sizeHint();
    m_combo->setGeometry(width() - size.width() - 16 - qRound(6 * combo->pulse),
                         (height() - 6 - size.height()) / 2, size.width(), size.height());
}

} // namespace ringbrick
