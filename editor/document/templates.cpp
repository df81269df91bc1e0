#include "editor/document/templates.h"

#include "editor/document/pack_edits.h"
#include "engine/formats/pack_files.h"

#include <QCoreApplication>

namespace ringbrick {
namespace {

constexpr auto templateTable = std::to_array<LevelTemplate>({
    {"templates", QT_TRANSLATE_NOOP("Template", "Rect wall")},
    {"templates", QT_TRANSLATE_NOOP("Template", "Round rings")},
    {"templates", QT_TRANSLATE_NOOP("Template", "Mixed wall and ring")},
    {"templates", QT_TRANSLATE_NOOP("Template", "Waves and shuttles")},
    {"templates", QT_TRANSLATE_NOOP("Template", "Train and windmills")},
    {"templates", QT_TRANSLATE_NOOP("Template", "Boss with a shield")},
    {"templates", QT_TRANSLATE_NOOP("Template", "Cage with two locks")},
    {"templates", QT_TRANSLATE_NOOP("Template", "Three waves")},
    {"templates", QT_TRANSLATE_NOOP("Template", "Boss in three stages")},
    {"wonder", QT_TRANSLATE_NOOP("Template", "Rainbow")},
    {"wonder", QT_TRANSLATE_NOOP("Template", "Honeycomb")},
    {"wonder", QT_TRANSLATE_NOOP("Template", "Ferris Wheel")},
    {"wonder", QT_TRANSLATE_NOOP("Template", "Ship in a Bottle")},
    {"wonder", QT_TRANSLATE_NOOP("Template", "Butterfly")},
    {"wonder", QT_TRANSLATE_NOOP("Template", "Koi Pond")},
    {"wonder", QT_TRANSLATE_NOOP("Template", "Jellyfish")},
    {"wonder", QT_TRANSLATE_NOOP("Template", "Fireworks")},
});

} // namespace

QString LevelTemplate::title() const
{
    return QCoreApplication::translate("Template", name);
}

std::span<const LevelTemplate> allTemplates()
{
    return templateTable;
}

std::vector<Pack> packsOf(std::span<const LevelTemplate> templates)
{
    std::vector<Pack> packs;
    packs.reserve(templates.size());
    Pack source;
    std::string_view loaded;
    for (const LevelTemplate& each : templates) {
        if (std::exchange(loaded, each.pack) != each.pack)
            source = builtInPack(each.pack);
        const auto level = std::ranges::find(source.levels, each.name, &Level::name);
        Q_ASSERT(level != source.levels.end());
        packs.push_back(source.only(static_cast<int>(level - source.levels.begin())));
        packs.back().levels.front().name = each.title().toStdString();
    }
    return packs;
}

void addFromTemplate(Document& document, const LevelTemplate& chosen)
{
    Level level = adoptLevel(document, packsOf({&chosen, 1}).front(), 0);
    level.name = unusedName(level.name, document.pack().levels);
    addLevel(document, std::move(level));
}

} // namespace ringbrick
