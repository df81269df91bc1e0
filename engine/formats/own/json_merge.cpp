#include "engine/formats/own/json_merge.h"

#include "engine/formats/rewriting/sequence.h"
#include "engine/formats/text_input.h"
#include "engine/json/json_tree.h"

#include <algorithm>
#include <map>

namespace ringbrick {
namespace {

/// A member of an object, or an item of a list, as views into its text.
struct JsonPart {
    std::string_view whole; ///< With its key.
    std::string_view value;
    std::string_view comma;
    std::string key;
};
using JsonParts = std::vector<JsonPart>;

/// Of the valid value that `text` starts with.
std::size_t sizeOfJsonValue(std::string_view text)
{
    if (!text.starts_with('{') && !text.starts_with('[') && !text.starts_with('"'))
        return std::min(text.find_first_of(",]}/ \t\n"), text.size());
    std::size_t at = 0;
    for (int depth = 0; at < text.size() && (at == 0 || depth > 0); ++at) {
        if (text[at] == '"') {
            for (++at; text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '/') {
            at = afterComments(text.substr(at)).data() - text.data() - 1;
        } else if (text[at] == '{' || text[at] == '[') {
            ++depth;
        } else if (text[at] == '}' || text[at] == ']') {
            --depth;
        }
    }
    return at;
}

JsonParts partsOfJson(std::string_view container)
{
    JsonParts parts;
    std::string_view rest = afterComments(container.substr(1));
    const auto take = [&rest](std::size_t size) {
        const std::string_view taken = rest.substr(0, size);
        rest = afterComments(rest.substr(size));
        return taken;
    };
    while (rest.size() > 1) {
        JsonPart& part = parts.emplace_back();
        const char* start = rest.data();
        if (container.starts_with('{')) {
            const std::string_view key = take(sizeOfJsonValue(rest));
            part.key = key.find('\\') == std::string_view::npos ? key.substr(1, key.size() - 2)
                                                                : JsonTree(key).root().text();
            take(1);
        }
        part.value = take(sizeOfJsonValue(rest));
        part.whole = {start, part.value.data() + part.value.size()};
        part.comma = take(rest.starts_with(',') ? 1 : 0);
    }
    return parts;
}

std::map<std::string_view, const JsonPart*> byKey(const JsonParts& parts)
{
    std::map<std::string_view, const JsonPart*> found;
    for (const JsonPart& part : parts)
        found.emplace(part.key, &part);
    return found;
}

/// A ring's bricks are written in the order of their slots, whatever order they were saved in.
bool isInSameOrder(const JsonParts& saved, const JsonParts& before)
{
    const auto angle = [](const JsonPart& brick) {
        const JsonParts members =
            brick.value.starts_with('{') ? partsOfJson(brick.value) : JsonParts();
        const auto found = std::ranges::find(members, "tc", &JsonPart::key);
        return found == members.end() ? 0 : parseNumber(found->value).value_or(0);
    };
    return std::ranges::equal(saved, before, [&](const JsonPart& first, const JsonPart& second) {
        return std::abs(angle(first) - angle(second)) < 1e-3;
    });
}

/// Equal items first, and then those that stand where one has gone.
std::vector<std::optional<int>> itemOrigins(const JsonParts& before, const JsonParts& after)
{
    std::vector<std::optional<int>> origins(after.size());
    std::vector<bool> isTaken(before.size());
    std::multimap<std::string_view, int> untaken;
    for (int index = 0; index < std::ssize(before); ++index)
        untaken.emplace(before[index].value, index);
    for (int index = 0; index < std::ssize(after); ++index) {
        if (const auto equal = untaken.lower_bound(after[index].value);
            equal != untaken.end() && equal->first == after[index].value) {
            origins[index] = equal->second;
            isTaken[equal->second] = true;
            untaken.erase(equal);
        }
    }
    for (int index = 0, next = 0; index < std::ssize(after); ++index) {
        if (!origins[index] && next < std::ssize(before) && !isTaken[next]) {
            origins[index] = next;
            isTaken[next] = true;
        }
        next = origins[index].value_or(next - 1) + 1;
    }
    return origins;
}

class JsonMerger {
public:
    explicit JsonMerger(const JsonVersions& versions)
        : m_versions(versions),
          m_isOneLine(afterComments(versions.saved).find('\n') == std::string_view::npos)
    {
    }

    Splices changes(std::string_view saved, std::string_view before, std::string_view after,
                    bool isLevels = false) const
    {
        if (before == after)
            return {};
        const bool isObject = after.starts_with('{');
        if ((isObject || after.starts_with('[')) && saved.starts_with(after.front()) &&
            before.starts_with(after.front())) {
            const JsonParts ours = partsOfJson(saved);
            const JsonParts old = partsOfJson(before);
            const JsonParts now = partsOfJson(after);
            if (!ours.empty() && !now.empty() && (isObject || isInSameOrder(ours, old)))
                return rearranged(m_versions.saved, sequenceOf(ours),
                                  isObject ? members(ours, old, now)
                                           : items(ours, old, now, isLevels));
        }
        return {{spanOf(saved), restyled(after, saved)}};
    }

private:
    Span spanOf(std::string_view part) const { return Span::of(part, m_versions.saved); }

    /// Our text, indented as the line that `place` is in; or without lines, in a file that has
    /// none.
    std::string restyled(std::string_view ours, std::string_view place) const
    {
        if (ours.find('\n') == std::string_view::npos)
            return std::string(ours);
        std::string_view indent;
        if (!m_isOneLine) {
            indent = m_versions.saved.substr(m_versions.saved.rfind('\n', spanOf(place).from) + 1);
            indent = indent.substr(0, indent.find_first_not_of(" \t"));
        }
        const std::size_t ownIndent = ours.size() - ours.rfind('\n') - 2;
        Lines lines(ours);
        std::string text(lines.next());
        while (!lines.atEnd()) {
            if (m_isOneLine)
                text.append(trimmed(lines.next()));
            else
                text.append("\n").append(indent).append(lines.next().substr(ownIndent));
        }
        return text;
    }

    Sequence sequenceOf(const JsonParts& parts) const
    {
        Sequence sequence{.gap = gapBefore(m_versions.saved, spanOf(parts.back().whole).from,
                                           m_isOneLine ? "" : " "),
                          .comma = ",",
                          .ownsGaps = false};
        for (const JsonPart& part : parts) {
            const Span core = spanOf(part.whole);
            const Span comma = part.comma.empty() ? Span() : spanOf(part.comma);
            sequence.places.push_back({core, {core.from, std::max(core.to, comma.to)}, comma});
        }
        return sequence;
    }

    Member added(const JsonPart& part, const JsonParts& saved) const
    {
        const std::string_view model = saved.back().whole;
        return {static_cast<int>(saved.size()) - 1,
                true,
                {{spanOf(model), restyled(part.whole, model)}}};
    }

    std::vector<Member> members(const JsonParts& saved, const JsonParts& before,
                                const JsonParts& after) const
    {
        auto old = byKey(before);
        auto now = byKey(after);
        std::vector<Member> kept;
        for (int index = 0; index < std::ssize(saved); ++index) {
            const JsonPart& part = saved[index];
            const JsonPart* was = old[part.key];
            if (const JsonPart* is = std::exchange(now[part.key], nullptr))
                kept.push_back(
                    {index, false,
                     changes(part.value, was ? was->value : "", is->value, part.key == "levels")});
            else if (!was)
                kept.push_back({index});
        }
        for (const JsonPart& part : after) {
            const JsonPart* was = old[part.key];
            if (now[part.key] && (!was || was->value != part.value || kept.empty()))
                kept.push_back(added(part, saved));
        }
        return kept;
    }

    std::vector<Member> items(const JsonParts& saved, const JsonParts& before,
                              const JsonParts& after, bool isLevels) const
    {
        const std::vector<std::optional<int>> origins =
            isLevels ? m_versions.levelOrigins : itemOrigins(before, after);
        Q_ASSERT(origins.size() == after.size());
        std::vector<Member> all;
        for (auto part = after.begin(); const std::optional<int> origin : origins) {
            all.push_back(
                origin ? Member{*origin, false,
                                changes(saved[*origin].value, before[*origin].value, part->value)}
                       : added(*part, saved));
            ++part;
        }
        return all;
    }

    const JsonVersions& m_versions;
    bool m_isOneLine;
};

} // namespace

Splices jsonChanges(const JsonVersions& versions)
{
    const auto root = [](std::string_view text) {
        text = afterComments(text);
        return text.substr(0, sizeOfJsonValue(text));
    };
    return JsonMerger(versions).changes(root(versions.saved), root(versions.before),
                                        root(versions.after));
}

} // namespace ringbrick
