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
        bool isFaded = false;
        double alarm = 0; ///< The height of a red part on top of it.
    };

    explicit BarChart(const QString& name, QWidget* parent = nullptr);

    void setBars(std::vector<Bar> bars, const QString& left, const QString& right,
                 const QString& top = {});
    const std::vector<Bar>& bars() const { return m_bars; }

signals:
    void clicked(int bar);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int barAt(int x) const;

    std::vector<Bar> m_bars;
    QString m_left;
    QString m_right;
    QString m_top;
};

} // namespace ringbrick
