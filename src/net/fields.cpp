#include "src/net/fields.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "src/base/input_error.h"

namespace teahouse::net {

Field Field::operator[](const char* key) const {
    if (!*this || !value_->is_object()) {
        refuse("an object");
    }
    const auto found = value_->find(key);
    return {found == value_->end() ? nullptr : &*found, key};
}

Field Field::of_pair(std::size_t index) const {
    if (!*this || !value_->is_array() || value_->size() != 2) {
        refuse("a list of two");
    }
    return {&value_->at(index), name_};
}

const std::string& Field::text() const {
    if (!*this || !value_->is_string()) {
        refuse("text");
    }
    return value_->get_ref<const std::string&>();
}

bool Field::flag() const {
    if (!*this || !value_->is_boolean()) {
        refuse("true or false");
    }
    return value_->get<bool>();
}

std::int64_t Field::number(std::int64_t least, std::int64_t most) const {
    if (!*this || !value_->is_number_integer() || value_->get<std::int64_t>() < least ||
        value_->get<std::int64_t>() > most) {
        refuse(fmt::format("a whole number from {} to {}", least, most));
    }
    return value_->get<std::int64_t>();
}

void Field::refuse(std::string_view wanted) const {
    throw base::InputError(fmt::format("'{}' must be {}", name_, wanted));
}

std::size_t Field::index_in(std::span<const std::string_view> words) const {
    const auto found = std::ranges::find(words, std::string_view(text()));
    if (found == words.end()) {
        refuse(fmt::format("one of {}", fmt::join(words, ", ")));
    }
    return found - words.begin();
}

}  // namespace teahouse::net
