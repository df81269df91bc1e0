#include "engine/formats/peers/kbreakout.h"

#include "engine/formats/xml.h"

#include <QXmlStreamWriter>

namespace ringbrick::kbreakout {
namespace {

void writeLevel(QXmlStreamWriter& xml, const Level& level, const LevelCodes& codes)
{
    xml.writeStartElement("Level");
    xml.writeAttribute("Name", xmlText(level.name));
    if (!level.author.empty())
        xml.writeAttribute("Author", xmlText(level.author));
    for (int row = 0; row < book().rows; ++row) {
        const std::string bricks = brickRow(codes, row, book());
        if (bricks.find_first_not_of('-') == std::string::npos)
            continue;
        xml.writeStartElement("Line");
        xml.writeAttribute("Number", QString::number(row + 1));
        xml.writeCharacters(QString::fromStdString(bricks));
        xml.writeEndElement();
    }
    for (const auto& [cell, code] : codes) {
        if (code.item.empty())
            continue;
        xml.writeEmptyElement("Gift");
        xml.writeAttribute("Type", xmlText(code.item));
        xml.writeAttribute("Count", "1");
        xml.writeAttribute("Position", QString::fromStdString(positionText(cell)));
    }
    xml.writeEndElement();
}

} // namespace

std::string positionText(GameCell cell)
{
    return std::to_string(cell.column + 1) + ',' + std::to_string(cell.row + 1);
}

void noteIfBrickless(const LevelCodes& codes, Conversion& conversion)
{
    conversion.note(Message::tr("the game ends at a level without bricks"), codes.empty() ? 1 : 0);
}

void noteWhereToPutIt(Conversion& conversion)
{
    conversion.note(Message::tr("KBreakOut opens only a set called default.levelset; to play this "
                                "one, put it at %1")
                        .arg("~/.local/share/kbreakout/levelsets/default.levelset"));
}

QByteArray write(const Pack& pack, const ExportOptions& /*options*/, Conversion& conversion)
{
    noteWhereToPutIt(conversion);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("KBreakOutLevelSet");
    for (std::size_t done = 0; const Level& level : pack.levels) {
        conversion.step(done++, pack.levels.size());
        const LevelCodes codes = fittedCodes(pack, level, book(), conversion);
        noteIfBrickless(codes, conversion);
        writeLevel(xml, level, codes);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace ringbrick::kbreakout
