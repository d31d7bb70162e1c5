#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ai/engine.h"
#include "src/pbrain/terms.h"

/// The engine's side of the Gomocup protocol.
namespace teahouse::pbrain {

inline constexpr std::size_t max_line_bytes = std::size_t{64} << 10;

class Brain {
public:
    /// With a node limit it is repeatable and quick, whatever time it is offered.
    explicit Brain(std::uint64_t seed, std::optional<std::uint64_t> node_limit = {})
        : seed_(seed), node_limit_(node_limit) {}

    /// The reply to one line, if it has one. A line that is refused changes nothing.
    std::optional<std::string> hear(std::string_view line);
    bool has_ended() const { return ended_; }

private:
    using Words = std::span<const std::string_view>;

    /// A BOARD command, until its DONE.
    struct Dictation {
        rules::StonesLayout layout{};
        std::string fault{};
    };

    std::optional<std::string> obey(std::string_view command, Words arguments);
    std::optional<std::string> take_dictation(Words words);
    std::string start(Words arguments);
    std::string take_back(Words arguments);
    std::string answer(Words arguments);
    std::string move_in(rules::StonesLayout layout);
    rules::StonesRules game_rules() const;
    rules::Move parse_point(Words words) const;
    void place(rules::StonesLayout& layout, Words point, rules::Player owner) const;

    std::uint64_t seed_;
    std::optional<std::uint64_t> node_limit_;
    ai::Engine engine_;
    Terms terms_;
    std::optional<int> size_;
    /// Our stones are Player One's, whoever began.
    rules::StonesLayout layout_;
    std::optional<Dictation> dictation_;
    bool ended_ = false;
};

/// Answers `input` until END or its end.
void serve(Brain& brain, std::istream& input, std::ostream& output);

}  // namespace teahouse::pbrain
