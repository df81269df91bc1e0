#include "engine/formats/tiled/layer_report.h"

#include "engine/formats/file_names.h"
#include "engine/text/text.h"

namespace ringbrick::tiled {
namespace {

constexpr qsizetype mostLayersNamed = 8;

std::string quotedNames(const QStringList& names)
{
    std::string text;
    for (const QString& name : names.mid(0, mostLayersNamed))
        text.append(text.empty() ? "" : ", ").append(inQuotes(name.toStdString()));
    return names.size() > mostLayersNamed ? text + ", …" : text;
}

} // namespace

void reportLayers(Map& map, std::span<const Take> takes, const std::set<const Layer*>& taken,
                  bool isOurs, Source& source, Conversion& conversion)
{
    const bool isGuess = !source.options.layers;
    QStringList takenNames;
    QStringList leftNames;
    for (std::size_t index = 0; const Layer& layer : map.layers()) {
        const Take take = takes[index++];
        const LayerChoice& choice = source.layers.emplace_back(LayerChoice{
            QString::fromStdString(layer.name), map.countIn(layer), taken.contains(&layer)});
        if (choice.things == 0)
            continue;
        (choice.isTaken ? takenNames : leftNames).append(choice.name);
        if (isGuess && take == Take::Nothing && (isOurs || partOf(layer) != Part::Other))
            conversion.note(
                Message::tr("the layer %1 is left out, as it does not seem to hold bricks")
                    .arg(inQuotes(layer.name)));
    }
    if (isOurs)
        return;
    if (isGuess && takenNames.isEmpty() && !leftNames.isEmpty())
        conversion.note(Message::tr("no layer seems to hold bricks; --layer names one that does"));
    if (!takenNames.isEmpty())
        source.assumptions.push_back(Message::tr("layers taken: %1").arg(quotedNames(takenNames)));
    if (!leftNames.isEmpty())
        source.assumptions.push_back(
            Message::tr("layers left out: %1").arg(quotedNames(leftNames)));
    if (const QStringList& files = map.classes().files(); !files.isEmpty())
        source.assumptions.push_back(
            Message::tr("classes from %1").arg(inQuotes(shownName(files.first()).toStdString())));
}

} // namespace ringbrick::tiled
