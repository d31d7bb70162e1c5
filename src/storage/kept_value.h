#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "src/storage/scribe.h"

namespace teahouse::storage {

/// What a kept file holds, read once. A change shows here at once, and is made again to the file as
/// another copy of the program may have left it.
template <typename Value>
class KeptValue {
public:
    using Parse = Value (*)(std::string_view bytes);
    using Spell = std::string (*)(const Value& value);

    KeptValue(Scribe& scribe, const Path& file, Parse parse, Spell spell)
        : scribe_(scribe), file_(scribe.keep(file, parse)), parse_(parse), spell_(spell) {
        file_.load([this](std::string_view bytes) { value_ = parse_(bytes); });
    }

    const Value& get() const { return value_; }

    /// `topic` is as in KeptFile::add().
    void edit(const std::function<void(Value&)>& change, std::string topic = "") {
        change(value_);
        scribe_.edit(file_, std::move(topic),
                     [change, parse = parse_, spell = spell_](std::string_view bytes) {
                         Value on_disk = parse(bytes);
                         change(on_disk);
                         return spell(on_disk);
                     });
    }

private:
    Scribe& scribe_;
    KeptFile& file_;
    Parse parse_;
    Spell spell_;
    Value value_{};
};

}  // namespace teahouse::storage
