#include "engine/formats/tables/literals/finds.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

bool isSpace(std::string_view text)
{
    return text.find_first_not_of(" \t\n") == std::string_view::npos;
}

/// With the comments on the lines just above it, its comma, and a comment after that.
Span withComments(const Value& item, std::size_t least, const Literals& literals)
{
    const std::string_view text = literals.text;
    Span whole(item.entry.from, std::max(item.entry.to, item.comma.to));
    const auto after = std::ranges::lower_bound(literals.comments, whole.to, {}, &Span::from);
    if (after != literals.comments.end() && after->from - whole.to < 100 &&
        Span(whole.to, after->from).in(text).find_first_not_of(" \t") == std::string_view::npos)
        whole.to = after->to;
    for (auto above = std::ranges::lower_bound(literals.comments, whole.from, {}, &Span::from);
         above != literals.comments.begin();) {
        --above;
        const std::string_view between = Span(above->to, whole.from).in(text);
        // One at the very top is the file's.
        if (above->from < std::max<std::size_t>(least, 1) || !isSpace(between) ||
            std::ranges::count(between, '\n') > 1 || gapBefore(text, above->from, {}).empty() ||
            above->in(text).starts_with("#i") || above->in(text).starts_with("#p") ||
            above->in(text).starts_with("#e"))
            break;
        whole.from = above->from;
    }
    return whole;
}

} // namespace

std::vector<const Value*> membersOf(const Value& list, const Literals& literals)
{
    std::map<std::string_view, std::vector<const Value*>> byStem;
    for (const Value& item : list.items) {
        std::string_view stem = item.key.in(literals.text);
        stem = stem.substr(0, stem.find_last_not_of("0123456789\"'[]_") + 1); // npos + 1 is 0
        const bool isAttribute = literals.isXml && !item.entry.contains(item.key);
        const bool isOfRows =
            stem.size() > 2 &&
            (looselyEqual(stem.substr(stem.size() - 3), "row") || stem.ends_with("ine"));
        if (literals.isXml ? !isAttribute && !item.key.isEmpty()
                           : stem.empty() || (isOfRows && !list.hasStatements))
            byStem[stem].push_back(&item);
    }
    const auto most =
        std::ranges::max_element(byStem, {}, [](const auto& group) { return group.second.size(); });
    return most == byStem.end() ? std::vector<const Value*>() : std::move(most->second);
}

Sequence sequenceOf(const Value& list, std::span<const Value* const> items,
                    const Literals& literals)
{
    Q_ASSERT(!items.empty());
    Sequence sequence{.comma = list.hasStatements || literals.isXml ? "" : ",", .ownsGaps = false};
    std::size_t least = list.inside.from;
    for (const Value* item : items) {
        sequence.places.push_back({item->entry, withComments(*item, least, literals), item->comma});
        least = sequence.places.back().whole.to;
    }
    const std::size_t last = sequence.places.back().whole.from;
    const std::string_view between =
        items.size() > 1 ? Span(sequence.places[items.size() - 2].whole.to, last).in(literals.text)
                         : "?";
    sequence.gap = isSpace(between)
                       ? std::string(between)
                       : gapBefore(literals.text, last, list.hasStatements ? "\n" : " ");
    const auto endsInComment = [](const Sequence::Slot& slot) {
        return slot.whole.to > std::max(slot.core.to, slot.comma.to);
    };
    if (sequence.gap.find('\n') == std::string::npos &&
        std::ranges::any_of(sequence.places, endsInComment))
        sequence.gap = "\n";
    sequence.isTuple = list.bracket == '(' && list.callee.isEmpty() && items.size() > 1;
    return sequence;
}

std::pair<QString, Hint> nameOnPath(const Path& path, const Literals& literals)
{
    static const QRegularExpression surely = pattern("level|stage|brick");
    static const QRegularExpression callee(R"(([\w.]+)\s*(?:[(\[]|$))");
    std::pair<QString, Hint> found{{}, Hint::None};
    QString nearest;
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
        const Value& value = **step;
        QString name = literals.keyOf(value);
        // As in `levels.push([...])` and `function buildLevel() {`.
        if (name.isEmpty() && step + 1 != path.rend() && step[1]->hasStatements)
            name =
                callee
                    .match(QString::fromUtf8(QByteArrayView(
                        Span(value.entry.from, value.span.from).in(literals.text).substr(0, 100))))
                    .captured(1);
        const Hint hint = hintOfName(name);
        nearest = nearest.isEmpty() && !literals.keyOf(value).isEmpty() && !name[0].isDigit()
                      ? name
                      : nearest;
        // What a function or a class is called says less than the name of what is in it.
        if (value.hasStatements && found.second != Hint::None)
            break;
        if (found.second == Hint::None ||
            (hint == Hint::Something && !found.first.contains(surely)))
            found = hint == Hint::None ? found : std::pair(name, hint);
    }
    return {nearest.isEmpty() ? found.first : nearest, found.second};
}

} // namespace ringbrick::tables
