#pragma once

#include "engine/formats/tables/literals/value.h"

namespace ringbrick::tables {

/// Cuts the source of any of the usual languages into numbers, strings, names and signs. It is not
/// told which language: where "//", "#" or "--" may be an operator, it is a comment unless the
/// line goes on to close a bracket.
class Tokens {
public:
    Tokens(const Table& table, Literals& literals);

    /// A sign has its character as its `bracket`, which is 0 at the end.
    Value next();
    /// Of the one last taken.
    bool startsLine() const { return m_startsLine; }

private:
    bool at(std::string_view start) const { return m_text.substr(m_at).starts_with(start); }
    char peek(std::size_t ahead) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }
    std::size_t lineEnd();
    std::size_t endOf(std::string_view closing, std::size_t from) const;
    void skipSpace();
    bool skipComment();
    bool skipDirective();
    bool isLineComment();
    void skipToScript();
    std::optional<Value> string();
    std::optional<Value> longString();
    Value take(Value::Type type, std::size_t end);

    const Table& m_table;
    Literals& m_literals;
    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_lineEnd = 0;
    std::size_t m_noCommentBefore = 0; ///< Saves looking along one line again and again.
    std::size_t m_noLongStringBefore = 0;
    std::array<std::size_t, 2> m_noQuoteBefore{};
    char m_last = 0; ///< The last character of the last token.
    bool m_startsLine = true;
    int m_tokensToDefinition = 0; ///< A "#define" gets an "=" after its name.
};

} // namespace ringbrick::tables
