#pragma once

#include "engine/picture/brick_marks.h"
#include "engine/picture/flat_look.h"
#include "engine/picture/level_painter.h"

#include <QImage>

namespace ringbrick {

/// Draws the parts of a level, flat, with its theme and its pack's pictures and items. It must not
/// outlive the pack or the level.
class BoardPainter : public LevelPainter {
public:
    /// What lies outside `visible`, in pixels, is skipped.
    BoardPainter(QPainter& painter, const Viewport& viewport, const QRectF& visible,
                 const PackInfo& pack, const LevelSettings& level);

    const FlatLook& look() const { return m_look; }

    /// Under the editor's grid, a theme's own straight lines are left out.
    void drawFloor(bool isUnderGrid = false);
    void drawEdges();

    /// `box` is where the block stands. `pair` is a portal's.
    void drawBlock(const Block& block, const Box& box, const Kind& kind, int pair = -1);
    /// Those of the level's blocks and rings.
    void drawBricks(const PosedLevel& posed, const KindIndex& kinds, std::span<const int> blocks,
                    std::span<const int> rings, const Stacks& stacks);
    /// Likewise, but those that come later in play are faint, and lie under the others.
    void drawAllStages(const PosedLevel& posed, const KindIndex& kinds, std::vector<int> blocks,
                       std::vector<int> rings, const Stacks& stacks);
    /// The paddle and the ball, as they wait for the serve.
    void drawServe();
    void drawBall(Vec2 center, double radius);

private:
    /// A picture, and the box in pixels that it fills.
    struct PlacedPicture {
        QImage image;
        Box box;
    };

    void drawPattern(const QPainterPath& floor);
    void drawRing(const Ring& ring, const RingShape& shape, const KindIndex& kinds, double time,
                  const std::function<int(int slot)>& pairOf);
    QSize keptSizeOf(const Box& pixels) const;
    PlacedPicture pictureOn(const Box& box, const Kind& kind) const;
    PlacedPicture pictureOn(const RingShape& ring, double middle, const Kind& kind) const;
    void fillWith(const QPainterPath& shape, const PlacedPicture& picture);
    /// `room` is the brick's smaller size in pixels.
    void drawBrick(const QPainterPath& shape, double room, const BrickPaint& paint,
                   const PlacedPicture& picture);
    void drawSpeck(const Box& box, double room, const Kind& kind);
    MarkSetting settingOf(const Kind& kind, const BrickPaint& paint, int pair) const;
    void drawMarks(const Box& box, const Kind& kind, const std::string& drop,
                   const MarkSetting& setting);

    QPainter& m_painter;
    const LevelSettings& m_level;
    FlatLook m_look;
};

/// A brick of that kind, as the pack's theme and pictures show it, which fills `area`.
void drawSwatch(QPainter& painter, const QRectF& area, const Kind& kind, const PackInfo& pack);

/// The whole arena as the level starts, centred in an image of `size` logical pixels.
QImage levelPicture(const Pack& pack, const Level& level, QSize size, double pixelRatio = 1);

} // namespace ringbrick
