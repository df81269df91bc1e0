#include "engine/formats/pictures/palette.h"

#include "engine/formats/importing.h"

namespace ringbrick {
namespace {

constexpr int clusterRounds = 12;

/// The colours that one of a palette stands for.
class ColorCluster {
public:
    void add(QRgb color, int count)
    {
        const std::int64_t weight = count;
        m_sums = {m_sums[0] + weight * qRed(color), m_sums[1] + weight * qGreen(color),
                  m_sums[2] + weight * qBlue(color)};
        m_count += count;
        m_commonest = std::max(m_commonest, {count, color});
    }

    std::optional<Color> color() const
    {
        if (m_count == 0)
            return std::nullopt;
        const auto mean = [this](int channel) {
            return static_cast<int>(m_sums[channel] / m_count);
        };
        return colorOfPixel(2 * m_commonest.first > m_count ? m_commonest.second
                                                            : qRgb(mean(0), mean(1), mean(2)));
    }

private:
    std::array<std::int64_t, 3> m_sums{};
    int m_count = 0;
    std::pair<int, QRgb> m_commonest;
};

} // namespace

// k-means, started from the colours that are worst served, so that a small bright detail keeps its
// own.
std::vector<Color> paletteFor(const ColorCounts& counts, int size)
{
    std::vector<Color> palette;
    std::vector<double> distances(counts.size(), infinity);
    while (palette.size() < std::min<std::size_t>(size, counts.size())) {
        std::pair<double, QRgb> worst;
        for (auto distance = distances.begin(); const auto& [rgb, count] : counts) {
            if (!palette.empty())
                *distance = std::min(*distance, colorDistance(colorOfPixel(rgb), palette.back()));
            worst = std::max(worst, {std::sqrt(count) * (palette.empty() ? 1 : *distance), rgb});
            ++distance;
        }
        palette.push_back(colorOfPixel(worst.second));
    }
    for (int round = 0; round < clusterRounds; ++round) {
        std::vector<ColorCluster> clusters(palette.size());
        for (const auto& [rgb, count] : counts)
            clusters[nearestIn(palette, colorOfPixel(rgb))].add(rgb, count);
        for (std::size_t index = 0; index < palette.size(); ++index)
            palette[index] = clusters[index].color().value_or(palette[index]);
    }
    return palette;
}

std::size_t nearestIn(const std::vector<Color>& palette, Color color)
{
    return std::ranges::min_element(palette, {},
                                    [color](Color each) { return colorDistance(each, color); }) -
           palette.begin();
}

QRgb commonestOf(const ColorCounts& counts)
{
    Q_ASSERT(!counts.empty());
    return std::ranges::max_element(counts, {}, &ColorCounts::value_type::second)->first;
}

} // namespace ringbrick
