#pragma once

#include <QWidget>

namespace ringbrick {

/// A small chart of upright bars, with a caption under each end.
class BarChart : public QWidget {
    Q_OBJECT

public:
    /// Heights run from 0 to 1.
    struct Bar {
        std::optional<double> height;
        QString tip;
        bool isMarked = false;
    };

    explicit BarChart(const QString& name, QWidget* parent = nullptr);

    void setBars(std::vector<Bar> bars, const QString& left, const QString& right);
    const std::vector<Bar>& bars() const { return m_bars; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int barAt(int x) const;

    std::vector<Bar> m_bars;
    QString m_left;
    QString m_right;
};

} // namespace ringbrick
