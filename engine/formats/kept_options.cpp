#include "engine/formats/kept_options.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace ringbrick {
namespace {

constexpr auto optionsKey = "ringbrick.import";

template <class Options>
auto listsOf(Options& options)
{
    return std::array{
        std::pair{"empty", &options.symbols.empty}, std::pair{"solid", &options.symbols.solid},
        std::pair{"brick", &options.symbols.brick}, std::pair{"fields", &options.table.fields}};
}

QJsonObject keptIn(const Pack& pack)
{
    const auto found = pack.properties.find(optionsKey);
    const auto* text =
        found == pack.properties.end() ? nullptr : std::get_if<std::string>(&found->second);
    return QJsonDocument::fromJson(QByteArray::fromStdString(text ? *text : "")).object();
}

} // namespace

void keepOptions(const ImportOptions& options, const QString& fileName, Pack& pack)
{
    QJsonObject kept;
    for (const auto& [key, list] : listsOf(options)) {
        if (!list->isEmpty())
            kept[key] = QJsonArray::fromStringList(*list);
    }
    const TableOptions& table = options.table;
    for (const auto& [key, number] : {std::pair{"rows", table.rows},
                                      {"columns", table.columns},
                                      {"cells", static_cast<int>(table.cells)}}) {
        if (number != 0)
            kept[key] = number;
    }
    if (options.layers)
        kept["layers"] = QJsonArray::fromStringList(*options.layers);
    if (kept.isEmpty())
        return;
    kept["file"] = fileName;
    pack.properties[optionsKey] = QJsonDocument(kept).toJson(QJsonDocument::Compact).toStdString();
}

QString fileOfKeptOptions(const Pack& pack)
{
    return keptIn(pack)["file"].toString();
}

ImportOptions withKeptOptions(ImportOptions given, const Pack& pack)
{
    const QJsonObject kept = keptIn(pack);
    const QStringList chosen = given.symbols.all();
    for (const auto& [key, list] : listsOf(given)) {
        for (const QString& value : list == &given.table.fields && !list->isEmpty()
                                        ? QStringList()
                                        : kept[key].toVariant().toStringList()) {
            if (list == &given.table.fields || !chosen.contains(value))
                list->append(value);
        }
    }
    const auto numberFor = [&](const char* key, int number, int most) {
        return number != 0 ? number : std::clamp(kept[key].toInt(), 0, most);
    };
    TableOptions& table = given.table;
    table.rows = numberFor("rows", table.rows, TableOptions::mostCellsAcross);
    table.columns = numberFor("columns", table.columns, TableOptions::mostCellsAcross);
    table.cells = static_cast<CellCut>(
        numberFor("cells", static_cast<int>(table.cells), static_cast<int>(CellCut::Words)));
    if (!given.layers && kept.contains("layers"))
        given.layers = kept["layers"].toVariant().toStringList();
    return given;
}

} // namespace ringbrick
