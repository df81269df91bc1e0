#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace ringbrick {

enum class Theme { Night, Neon, Retro, Blueprint, Paper, Ocean, Ember };

/// How a level is dressed. What a level leaves open comes from its pack. None of it changes play.
struct Face {
    std::optional<Theme> theme;
    std::string backdrop; ///< One of the pack's pictures; empty for none.

    Face over(const Face& other) const
    {
        return {theme ? theme : other.theme, backdrop.empty() ? other.backdrop : backdrop};
    }
    bool operator==(const Face&) const = default;
};

/// A PNG or a JPEG as a data URL, which Qt and browsers both decode. Copies share the text.
class Picture {
public:
    explicit Picture(std::string url) : m_url(std::make_shared<const std::string>(std::move(url)))
    {
    }

    const std::string& url() const { return *m_url; }
    /// Of the file that it holds.
    std::size_t bytes() const { return (url().find_last_not_of('=') - url().find(',')) * 3 / 4; }
    bool operator==(const Picture& other) const
    {
        return m_url == other.m_url || url() == other.url();
    }

private:
    std::shared_ptr<const std::string> m_url;
};

using Pictures = std::map<std::string, Picture, std::less<>>;

} // namespace ringbrick
