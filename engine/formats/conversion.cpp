#include "engine/formats/conversion.h"

#include <algorithm>

namespace ringbrick {
namespace {

constexpr std::size_t mostNotes = 60;

} // namespace

void Conversion::note(const Message& what, int count)
{
    if (count == 0)
        return;
    const auto find = [this](const Message& text) {
        return std::ranges::find(m_notes, text, &decltype(m_notes)::value_type::first);
    };
    const Message text = m_notes.size() < mostNotes || find(what) != m_notes.end()
                             ? what
                             : Message::tr("other things were changed or left out");
    if (const auto known = find(text); known != m_notes.end())
        known->second += count;
    else
        m_notes.emplace_back(text, count);
}

void Conversion::lose(const Message& what, int count)
{
    m_losesBricks = m_losesBricks || count > 0;
    note(what, count);
}

void Conversion::step(std::size_t done, std::size_t total) const
{
    if (onProgress && !onProgress(static_cast<double>(done) /
                                  static_cast<double>(std::max<std::size_t>(total, 1))))
        throw Cancelled();
}

Warnings Conversion::summary() const
{
    Warnings lines = warnings;
    for (const auto& [what, count] : m_notes)
        lines.push_back(count > 1 ? Message::tr("%1 (%2 times)").arg(what, count) : what);
    return lines;
}

} // namespace ringbrick
