#pragma once

#include "editor/tools/callouts.h"
#include "engine/analysis/advice.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QVBoxLayout;

namespace ringbrick {

/// The advice on one level, a numbered sentence each.
class AdviceList : public QWidget {
    Q_OBJECT

public:
    explicit AdviceList(QWidget* parent = nullptr);

    void showAdvice(const std::vector<Advice>& advice);
    const std::vector<Callout>& callouts() const { return m_callouts; }
    bool wantsCallouts() const;
    /// Marks one, or with −1 none.
    void setPicked(int index);
    QWidget* rowOf(int index) const { return m_rows.at(index); }

signals:
    /// Or whether they are wanted.
    void calloutsChanged();
    void clicked(int index);
    void watchRequested(ringbrick::GameMoment moment);

private:
    static QString sentenceOf(const Advice& advice);
    static QString onLastBricks(const Advice& advice, const QString& share);
    static QString onLosingPlace(const Advice& advice, const QString& share);
    static QString onDullStretch(const Advice& advice, const QString& share);
    static QString onItem(const Advice& advice, const QString& share);
    QWidget* makeRow(int index);

    std::vector<Advice> m_advice;
    std::vector<Callout> m_callouts; ///< One for each of those.
    QVBoxLayout* m_column = nullptr;
    QCheckBox* m_onCanvas = nullptr;
    QLabel* m_allWell = nullptr;
    QList<QWidget*> m_rows;
};

} // namespace ringbrick
