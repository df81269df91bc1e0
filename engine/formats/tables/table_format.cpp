#include "engine/formats/format.h"

#include "engine/formats/tables/back/write_back.h"
#include "engine/formats/tables/csv.h"
#include "engine/formats/tables/table_pack.h"
#include "engine/formats/text_input.h"

namespace ringbrick {
namespace {

/// Any text that no other format has taken.
bool isText(std::string_view /*bytes*/, std::string_view text)
{
    return firstControlIn(text) == text.size();
}

Pack readTable(Source& source, Conversion& conversion)
{
    const std::string text = lenientText(source.bytes);
    const tables::Table table = tables::tableOf(text, source.options, conversion);
    tables::Reading reading = tables::readingOf(table, source.options.symbols, {}, conversion);
    tables::describe(table, reading, source);
    return std::move(reading.pack);
}

} // namespace

Format gridFormat()
{
    return {.id = "csv",
            .label = QT_TRANSLATE_NOOP("Format", "Grid of cells"),
            .extension = "csv",
            .otherPatterns = "*.tsv *.txt *.lvl *.level *.map *.dat *.xml *.js *.ts *.py *.c *.h "
                             "*.cpp *.hpp *.cs *.java *.lua *.gd",
            .isGameText = true,
            .isGrid = true,
            .isStill = true,
            .recognises = isText,
            .read = readTable,
            .writeLevel = tables::writeCsv,
            .writeLike = tables::writeBack};
}

} // namespace ringbrick
