#include "engine/formats/peers/set_builder.h"

#include "engine/formats/text_input.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

constexpr int mostOdditiesPlaced = 20;

} // namespace

void Oddities::add(int line, const Message& what)
{
    if (++m_count <= mostOdditiesPlaced)
        m_conversion.warnings.push_back(linePlace(line) + ": " + std::string(what));
    else
        m_conversion.note(Message::tr("a further line has an oddity"));
}

void Oddities::addEarlyEnd(int line, const Message& cause)
{
    add(line,
        Message::tr("the game ends the set at %1; what follows is read all the same").arg(cause));
}

SetBuilder::SetBuilder(const CodeBook& book, Source& source, Conversion& conversion)
    : m_book(book), m_source(source), m_conversion(conversion), m_cell(book.cell())
{
}

Level& SetBuilder::addLevel(const std::string& place)
{
    m_source.cellCounts.emplace_back(m_book.columns, m_book.rows);
    return m_pack.addLevel(m_book.settings, place);
}

SetBuilder::Symbol SetBuilder::symbolFor(QChar code)
{
    const bool isBlank = m_book.blanks.find(code.toLatin1()) != std::string_view::npos;
    const CodeBook::Brick* known = m_book.findBrick(code.toLatin1());
    Symbol symbol{{code.isSpace() ? QString() : QString(code)}};
    const SymbolChoices& choices = m_source.options.symbols;
    std::optional<Role> chosen = choices.roleOf(code);
    chosen = chosen ? chosen : choices.roleOf(symbol.entry.symbol);
    const CodeBook::Brick* brick = known;
    if (!known && chosen)
        brick = &m_book.brickFor(
            {.color = m_book.bricks.front().kind.color, .indestructible = chosen == Role::Solid});
    else if (!known && !isBlank)
        brick = m_book.findBrick(m_book.unknownBrick);
    if (!known && !isBlank && !chosen)
        symbol.caveat = brick
                            ? Message::tr("an unknown character is a plain brick, as in the game")
                            : Message::tr("an unknown character is taken as empty, as in the game");
    if (brick && (known || !chosen)) {
        symbol.entry.color = brick->kind.color;
        symbol.entry.kind = QString::fromStdString(brick->kind.name);
        chosen = chosen ? chosen : choices.roleOf(symbol.entry.kind, brick->kind.color);
    }
    if (!brick || chosen == Role::Empty) {
        symbol.entry.role = Role::Empty;
        return symbol;
    }
    Kind kind = brick->kind;
    kind.properties[m_book.format] = std::string(1, brick->code);
    if (chosen) {
        kind.indestructible = chosen == Role::Solid;
        kind.soft = kind.soft && kind.indestructible;
    }
    symbol.kind = m_pack.useKind(kind, {});
    symbol.entry.color = kind.color;
    symbol.entry.role = kind.isWall() ? Role::Solid : Role::Brick;
    symbol.caveat = symbol.caveat ? symbol.caveat : brick->caveat;
    return symbol;
}

Block* SetBuilder::addCell(GameCell cell, QChar code, const std::string& place)
{
    auto found = m_symbols.find(code);
    if (found == m_symbols.end())
        found = m_symbols.emplace(code, symbolFor(code)).first;
    Symbol& symbol = found->second;
    ++symbol.entry.count;
    if (symbol.kind.empty())
        return nullptr;
    QSize& size = m_source.cellCounts.back();
    size = size.expandedTo({cell.column + 1, cell.row + 1});
    return &m_pack.addBlock(
        {cell.column * m_cell.x, cell.row * m_cell.y, m_cell.x, m_cell.y, symbol.kind}, place);
}

void SetBuilder::setDrop(Block& block, const std::string& code)
{
    m_itemCodes.insert(code);
    block.drop = m_book.dropOf(code);
    block.properties.clear();
    const CodeBook::Item* item = m_book.findItem(code);
    if (!item) {
        m_conversion.note(Message::tr("the unknown item %1 gives only a few points, as in the game")
                              .arg(inQuotes(code)));
        return;
    }
    if (item->caveat)
        m_conversion.note(*item->caveat);
    if (m_book.playedAs(block.drop) != item->played)
        block.properties[m_book.format] = code;
}

void SetBuilder::defineDrops(OwnItems& items) const
{
    const auto define = [&](const std::string& code) {
        const std::string drop = m_book.dropOf(code);
        const std::optional<OwnItem> played = m_book.playedAs(drop);
        const ItemInfo* usual = findItem(drop);
        if (played && (!usual || *played != OwnItem{usual->item}) &&
            items.size() < limits::ownItems)
            items.emplace(drop, *played);
    };
    // A random item gives any of the usual ones.
    const bool hasRandom = std::ranges::any_of(m_book.items, [&](const CodeBook::Item& item) {
        return item.played.effect == Item::Random && m_itemCodes.contains(item.code);
    });
    for (const CodeBook::Item& item : m_book.items) {
        if (m_itemCodes.contains(item.code) || (hasRandom && !item.usualDrop.empty()))
            define(item.code);
    }
    // The unknown ones come last, as they play as points even when there is no room for them.
    std::ranges::for_each(m_itemCodes, define);
}

Pack SetBuilder::finish()
{
    for (const auto& [code, symbol] : m_symbols) {
        m_source.legend.push_back(symbol.entry);
        if (symbol.caveat)
            m_conversion.note(*symbol.caveat, symbol.entry.count);
    }
    defineDrops(m_pack.pack().items);
    return std::move(m_pack.pack());
}

} // namespace ringbrick
