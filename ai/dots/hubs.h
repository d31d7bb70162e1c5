#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "ai/dots/chain_graph.h"
#include "ai/dots/graph_key.h"

namespace teahouse::ai::dots {

/// A link as one of its joints sees it. Arms sort by their far ends, and then by length.
class Arm {
public:
    /// The far end of a side that is drawn already.
    static constexpr Joint missing = 63;

    constexpr Arm() = default;
    constexpr Arm(int end, int length) : bits_(end << length_bits | length) {}

    constexpr Joint end() const { return bits_ >> length_bits; }
    constexpr std::uint16_t length() const { return bits_ & ((1 << length_bits) - 1); }
    constexpr bool exists() const { return *this != Arm(); }
    constexpr bool is_long() const { return length() >= long_chain; }
    constexpr bool operator==(const Arm&) const = default;

private:
    friend class Arms;
    static constexpr int length_bits = 10;

    constexpr explicit Arm(std::uint16_t bits) : bits_(bits) {}

    std::uint16_t bits_ = missing << length_bits;
};

/// The four arms of a joint, in one word. The missing ones come last.
class Arms {
public:
    static constexpr int size = 4;

    Arms() = default;
    explicit Arms(const std::array<Arm, size>& arms) : bits_(0) {
        for (int place = 0; place < size; ++place) {
            bits_ |= std::uint64_t{arms[place].bits_} << place * width;
        }
    }

    Arm operator[](int place) const {
        return Arm(static_cast<std::uint16_t>(bits_ >> place * width));
    }

    /// The first place with such an arm, or else the last place.
    int place_of(Arm arm) const {
        const std::uint64_t difference = bits_ ^ arm.bits_ * in_each_place;
        return std::countr_zero(
                   ((difference - in_each_place) & ~difference & in_each_place << (width - 1)) |
                   std::uint64_t{1} << 63) /
               width;
    }

    void replace(Arm before, Arm after) {
        bits_ ^= static_cast<std::uint64_t>(before.bits_ ^ after.bits_) << place_of(before) * width;
    }

    Arms without(int place) const {
        const std::uint64_t earlier = (std::uint64_t{1} << place * width) - 1;
        Arms result;
        result.bits_ = (bits_ & earlier) | (bits_ >> width & ~earlier) |
                       std::uint64_t{Arm().bits_} << (size - 1) * width;
        return result;
    }

    Arms sorted() const {
        std::array<std::uint64_t, size> arms{(*this)[0].bits_, (*this)[1].bits_, (*this)[2].bits_,
                                             (*this)[3].bits_};
        const auto order = [&](int low, int high) {
            const std::uint64_t swap = arms[low] > arms[high] ? arms[low] ^ arms[high] : 0;
            arms[low] ^= swap;
            arms[high] ^= swap;
        };
        order(0, 1);
        order(2, 3);
        order(0, 2);
        order(1, 3);
        order(1, 2);
        Arms result;
        result.bits_ = arms[0] | arms[1] << width | arms[2] << 2 * width | arms[3] << 3 * width;
        return result;
    }

    std::array<Arm, size> all() const { return {(*this)[0], (*this)[1], (*this)[2], (*this)[3]}; }

private:
    static constexpr int width = 16;
    static constexpr std::uint64_t in_each_place = 0x0001'0001'0001'0001;

    std::uint64_t bits_ = Arm().bits_ * in_each_place;
};

/// Some of the joints of a small graph.
class JointMask {
public:
    struct Iterator {
        std::uint64_t bits;

        Joint operator*() const { return std::countr_zero(bits); }
        void operator++() { bits &= bits - 1; }
        bool operator==(const Iterator&) const = default;
    };

    JointMask() = default;

    Iterator begin() const { return {bits_}; }
    static Iterator end() { return {0}; }
    JointMask operator&(JointMask other) const { return JointMask(bits_ & other.bits_); }
    JointMask operator|(JointMask other) const { return JointMask(bits_ | other.bits_); }
    JointMask operator-(JointMask other) const { return JointMask(bits_ & ~other.bits_); }
    Joint first() const { return *begin(); }
    bool empty() const { return bits_ == 0; }
    bool has(int joint) const { return (bits_ >> joint & 1) != 0; }
    void add(int joint, bool condition = true) {
        bits_ |= static_cast<std::uint64_t>(condition) << joint;
    }
    void remove(int joint) { bits_ &= ~(std::uint64_t{1} << joint); }

private:
    explicit JointMask(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};

inline constexpr int joint_limit = Arm::missing + 1;

/// Sums up an arm's length, and whether it reaches the ground.
Key colour_of(Arm arm);

/// A joint that holds its own links.
struct Hub {
    Arms arms;
    /// The sum of the colours of its arms.
    Key colour = 0;

    /// With its three arms, the ground never passes for a box that is down to two.
    static Hub of_ground();
};

/// Makes keys as key_of does, but sooner, and not the same ones.
class HubHasher {
public:
    /// The arms of `joints` lead only to each other and to the ground. In a tangled graph, more
    /// care is taken that copies share a key.
    Key key_of(JointMask joints, const Hub* hubs, bool is_tangled);

private:
    /// All zero between two keys. To clear it each time would be slower.
    std::array<std::uint16_t, 256> joints_of_shade_{};
};

}  // namespace teahouse::ai::dots
