#include "ai/coach/puzzle_titles.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "src/base/random.h"
#include "src/base/text.h"

namespace teahouse::ai::coach {
namespace {

constexpr std::string_view title_subjects =
    "Herons,Plums,Pines,Carp,Geese,Fireflies,Maples,Irises,Reeds,Boats,Bells,Kites,Crickets,"
    "Swallows,Willows,Peonies,Pilgrims,Lanterns,Frogs,Deer,Monkeys,Owls,Cedars,Sails,Drums,"
    "Parasols,Persimmons,Camellias,Plovers,Cicadas,Ferns,Weavers,Potters,Ferrymen,Ducks,Cats,"
    "Gourds,Chestnuts,Snails,Moths";
constexpr std::string_view title_settings =
    "at dusk,at dawn,at noon,by night,in snow,in rain,in mist,in spring,in summer,in autumn,"
    "in winter,by moonlight,in the wind,by the lake,by the well,at the inn,in frost,at New Year,"
    "on the road,by the sea,in the hills,at the fair,in Kyoto,in Nara,in Edo,at harvest,"
    "after rain,by starlight,in sunshine,at the gate";
/// With so many taken that these all fail, a title may come twice.
constexpr int draws_of_a_title = 50;

}  // namespace

std::string title_for(std::string_view id, std::span<const Puzzle> others) {
    const std::vector<std::string_view> subjects = base::split(title_subjects, ",");
    const std::vector<std::string_view> settings = base::split(title_settings, ",");
    base::Random random(0);
    for (const char letter : id) {
        random = base::Random(random.next() + static_cast<unsigned char>(letter));
    }
    for (int draw = 1;; ++draw) {
        const std::string_view subject = random.pick(subjects);
        std::string title = fmt::format("{} {}", subject, random.pick(settings));
        if (draw == draws_of_a_title || std::ranges::count(others, title, &Puzzle::title) == 0) {
            return title;
        }
    }
}

}  // namespace teahouse::ai::coach
