#include "engine/scene/built_in_texts.h"

#include <algorithm>
#include <array>

namespace ringbrick {
namespace {

struct BuiltInText {
    std::string_view file;
    std::string_view text;
};

constexpr auto builtInTexts = std::to_array<BuiltInText>({
#include "built_in_texts.inc"
});

} // namespace

std::string builtInText(std::string_view file)
{
    const auto found = std::ranges::find(builtInTexts, file, &BuiltInText::file);
    return found == builtInTexts.end() ? std::string() : std::string(found->text);
}

} // namespace ringbrick
