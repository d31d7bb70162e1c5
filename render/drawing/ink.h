#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "render/drawing/shape.h"

namespace teahouse::render {

/// What a figure of data/art is painted with: one colour, or several and a way to spread them.
class Ink {
public:
    /// Paints nothing.
    Ink() = default;
    /// `text` is colours parted by one of the signs of Spread, such as "navy>plum>peach".
    Ink(std::string_view text, const std::function<Colour(std::string_view)>& colour_named);

    /// `pixel` is one of `shape`'s.
    Colour at(Pixel pixel, const Shape& shape) const;

private:
    enum class Spread : char {
        Flat = ' ',
        Downwards = '>',
        Outwards = ')',
        Mottled = '*',
        Modelled = '~',  ///< Light, middle and dark, as if lit from the top left.
    };

    Colour modelled(Pixel pixel, const Shape& shape) const;

    Spread spread_ = Spread::Flat;
    std::vector<Colour> colours_{transparent};
};

}  // namespace teahouse::render
