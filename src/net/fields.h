#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

/// For this library's own sources.
namespace teahouse::net {

using Json = nlohmann::json;

/// A part of a stranger's message. Asking for what it is not throws an InputError that names it.
class Field {
public:
    Field(const Json* value, std::string_view name) : value_(value), name_(name) {}

    /// Whether it is there, and not null.
    explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
    Field operator[](const char* key) const;
    /// One of a list of two.
    Field of_pair(std::size_t index) const;

    const std::string& text() const;
    bool flag() const;
    std::int64_t number(std::int64_t least, std::int64_t most) const;
    /// The enumerator whose word it is.
    template <typename Enum>
    Enum choice(std::span<const std::string_view> words) const {
        return static_cast<Enum>(index_in(words));
    }

    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    std::size_t index_in(std::span<const std::string_view> words) const;

    const Json* value_;
    std::string_view name_;
};

}  // namespace teahouse::net
