#pragma once

#include <QWidget>

#include <functional>

namespace ringbrick {

/// A pack's levels from left to right, the harder the higher. Each has a point for how often it is
/// cleared, which can be dragged to ask for another rate, and a bar for the lives that a win costs.
class DifficultyCurve : public QWidget {
    Q_OBJECT

public:
    struct Point {
        std::optional<double> rate; ///< Nothing until it is measured.
        std::pair<double, double> range;
        std::optional<double> lives;
        std::optional<double> target;
        bool isStale = false;
    };

    explicit DifficultyCurve(QWidget* parent = nullptr);

    void setPoints(std::vector<Point> points, int current);
    const std::vector<Point>& points() const { return m_points; }
    void setTips(std::function<QString(int level)> tips) { m_tips = std::move(tips); }
    /// A dashed line from the first level's rate to the last one's.
    void setGuide(std::optional<std::pair<double, double>> rates);
    QPointF placeOf(int level, double rate) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void levelChosen(int level);
    void rateAsked(int level, double rate);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QRectF plot() const;
    double pitch() const;
    int levelAt(double x) const;
    void propose(std::optional<double> rate);
    void askForProposed();
    void drawAxes(QPainter& painter, double mostLives) const;
    void drawPoints(QPainter& painter) const;
    void drawProposal(QPainter& painter) const;

    std::vector<Point> m_points;
    std::function<QString(int)> m_tips;
    int m_current = 0;
    std::optional<std::pair<double, double>> m_guide;
    std::optional<QPointF> m_pressedAt;
    std::optional<double> m_proposed; ///< For the current level, by a drag or the arrow keys.
};

} // namespace ringbrick
