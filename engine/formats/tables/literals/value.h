#pragma once

#include "engine/formats/tables/table.h"

// The literals of a program, a JSON text or an XML document, as one tree. Nothing is ever run.

namespace ringbrick::tables {

struct Value {
    enum class Type : std::uint8_t {
        Number,
        Text,     ///< If it is joined from several strings, those are its items.
        Word,     ///< A name, with what qualifies it. Empty for a hole, as in `[1, , 2]`.
        List,     ///< All that stands in brackets, with keys or without; also an XML element.
        Computed, ///< Its items are the lists and texts within it.
        Sign,     ///< Only while parsing.
    };

    Type type = Type::Word;
    Quoting quoting = Quoting::None;
    char bracket = 0;           ///< "<" for an element; 0 for the whole file.
    bool hasStatements = false; ///< Its items are parted by semicolons or lines, not commas.
    Span span;
    Span inside; ///< Within its quotes or brackets.
    Span entry;  ///< With its key, its type, and whatever else belongs to it.
    Span key;    ///< With its quotes, if it has any.
    Span comma;
    Span callee; ///< The name before a list, as in `Brick(1, 2)`.
    std::vector<Value> items;

    bool isList() const { return type == Type::List; }
    bool isScalar() const { return type <= Type::Word; }
};

struct Literals {
    std::string_view text;
    Value root;
    std::vector<Span> comments; ///< In order.
    bool isXml = false;
    bool isJson = false;
    bool isInPage = false;

    /// Without its quotes.
    QString keyOf(const Value& value) const;
    /// A string's text, a number in decimals, a name without what qualifies it, or else its source.
    std::string textOf(const Value& value) const;
    /// What a name stands for, if the file gives it one value. Otherwise `value` itself.
    const Value& resolved(const Value& value) const;
    /// Those with a key, by that key; null where it has several values.
    std::map<std::string_view, const Value*> constants;
    void findConstants();
};

// Both throw FileError for a text that breaks off, or is past a limit.
void parseCode(const Table& table, Literals& literals);
void parseMarkup(Literals& literals);

/// From the root to a value, both included.
using Path = std::vector<const Value*>;

} // namespace ringbrick::tables
