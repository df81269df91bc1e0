#include "engine/formats/kept_options.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace ringbrick {
namespace {

const std::string optionsKey = "ringbrick.import";

template <class Options>
auto listsOf(Options& options)
{
    return std::array{
        std::pair{"empty", &options.symbols.empty}, std::pair{"solid", &options.symbols.solid},
        std::pair{"brick", &options.symbols.brick}, std::pair{"fields", &options.table.fields}};
}

} // namespace

void keepOptions(const ImportOptions& options, Pack& pack)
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
    if (!kept.isEmpty())
        pack.properties[optionsKey] =
            QJsonDocument(kept).toJson(QJsonDocument::Compact).toStdString();
}

ImportOptions withKeptOptions(ImportOptions given, const Pack& pack)
{
    const auto found = pack.properties.find(optionsKey);
    const auto* text =
        found == pack.properties.end() ? nullptr : std::get_if<std::string>(&found->second);
    const QJsonObject kept =
        QJsonDocument::fromJson(QByteArray::fromStdString(text ? *text : "")).object();
    for (const auto& [key, list] : listsOf(given)) {
        if (list->isEmpty())
            *list = kept[key].toVariant().toStringList();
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
