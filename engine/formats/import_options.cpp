#include "engine/formats/import_options.h"

#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick {

std::optional<Role> SymbolChoices::roleOf(const QString& symbol, std::optional<Color> color) const
{
    const std::optional<double> number = parseNumber(symbol.toStdString());
    const auto names = [&](const QString& given) {
        const std::string text = given.toStdString();
        return given == symbol || (number && parseNumber(text) == number) ||
               (color && given.startsWith(u'#') && parseColor(text) == color);
    };
    for (const auto& [list, role] :
         {std::pair{&empty, Role::Empty}, {&solid, Role::Solid}, {&brick, Role::Brick}}) {
        if (std::ranges::any_of(*list, names))
            return role;
    }
    return std::nullopt;
}

void SymbolChoices::choose(const QString& symbol, Role role)
{
    for (QStringList* list : {&empty, &solid, &brick})
        list->removeAll(symbol);
    (role == Role::Empty ? empty : (role == Role::Solid ? solid : brick)).append(symbol);
}

} // namespace ringbrick
