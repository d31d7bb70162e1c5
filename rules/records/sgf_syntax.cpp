#include "rules/records/sgf_syntax.h"

#include <algorithm>

#include "rules/records/encoding.h"
#include "rules/records/records.h"

namespace teahouse::rules {
namespace {

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_small_letter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// The main line takes the first branch at every fork, so it is everything before the first `)`.
/// That needs a count of the depth, and neither a tree nor recursion.
class SgfWalker {
public:
    SgfWalker(Line text, const std::function<void(const SgfValue&)>& use)
        : rest_(text.text), line_(text.number), use_(use) {}

    bool walk() {
        for (std::size_t skip = find_sgf_start(rest_); skip > 0 && !rest_.empty(); --skip) {
            take();
        }
        do {
            step();
        } while (depth_ > 0);
        return find_sgf_start(rest_) != std::string_view::npos;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(fmt::format("line {}: {}", line_, cause));
    }

    char take() {
        if (rest_.empty()) {
            fail("it is cut short: a closing bracket is missing");
        }
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        line_ += letter == '\n' ? 1 : 0;
        return letter;
    }

    bool next_is(char wanted) {
        while (!rest_.empty() && static_cast<unsigned char>(rest_.front()) <= ' ') {
            take();
        }
        return rest_.starts_with(wanted);
    }

    void step() {
        if (next_is('(')) {
            take();
            if (++depth_ > max_sgf_depth) {
                fail("its variations nest deeper than the limit of 1,000 levels");
            }
        } else if (next_is(')')) {
            take();
            --depth_;
            on_main_line_ = false;
        } else if (next_is(';') || rest_.empty()) {
            take();
        } else {
            read_property();
        }
    }

    void read_property() {
        const std::string property = take_property_name();
        if (!next_is('[')) {
            fail(fmt::format("the property {} has no value in square brackets", excerpt(property)));
        }
        while (next_is('[')) {
            const int line = line_;
            const std::string text = take_value();
            if (on_main_line_) {
                use_({line, property, text});
            }
        }
    }

    /// Old files spell names out, as in `AddBlack`; typed ones may have no capitals at all.
    std::string take_property_name() {
        std::string name;
        while (!rest_.empty() && (is_capital(rest_.front()) || is_small_letter(rest_.front()))) {
            name += take();
        }
        if (name.empty()) {
            fail(fmt::format("'{}' is not an SGF property", excerpt(rest_)));
        }
        if (name.size() > 2 && std::ranges::any_of(name, is_capital)) {
            std::erase_if(name, is_small_letter);
        }
        for (char& letter : name) {
            letter = is_small_letter(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
        return name;
    }

    std::string take_value() {
        take();
        std::string text;
        for (char letter = take(); letter != ']'; letter = take()) {
            if (letter != '\\') {
                text += letter;
            } else if (const char escaped = take(); escaped != '\n') {
                text += escaped;
            }
        }
        return text;
    }

    std::string_view rest_;
    int line_;
    const std::function<void(const SgfValue&)>& use_;
    int depth_ = 0;
    bool on_main_line_ = true;
};

}  // namespace

bool walk_sgf_main_line(Line text, const std::function<void(const SgfValue&)>& use) {
    return SgfWalker(text, use).walk();
}

std::size_t find_sgf_start(std::string_view text) {
    for (std::size_t at = text.find('('); at != std::string_view::npos;
         at = text.find('(', at + 1)) {
        const std::size_t next = text.find_first_not_of(" \t\n", at + 1);
        if (next != std::string_view::npos && text[next] == ';') {
            return at;
        }
    }
    return std::string_view::npos;
}

std::string sgf_value(std::string_view text) {
    std::string value = "[";
    for (const char letter : text) {
        if (letter == ']' || letter == '\\') {
            value += '\\';
        }
        value += letter;
    }
    return value + ']';
}

}  // namespace teahouse::rules
