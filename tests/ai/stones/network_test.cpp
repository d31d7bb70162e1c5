#include <set>

#include "ai/stones/assessment_cache.h"
#include "ai/stones/judge.h"
#include "tests/ai/stones/turned_game.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai::stones {

TEST_CASE("Every ring has a trait of its own kind, and all of those are used") {
    std::set<Trait> found;
    for (unsigned own = 0; own < 256; ++own) {
        for (unsigned other = 0; other < 256; ++other) {
            if ((own & other) == 0) {
                found.insert(RingTable::shared().trait(
                    {static_cast<std::uint8_t>(own), static_cast<std::uint8_t>(other)}));
            }
        }
    }
    CHECK(found.size() == ring_count);
    CHECK(*found.begin() == traits::rings);
    CHECK(*found.rbegin() == trait_count - 1);
}

TEST_CASE("A turned or mirrored game gets the same estimate, and its moves the same appeal") {
    // The tiles of this board are symmetrical too.
    const rules::StonesRules rules{.size = 15, .captures = GENERATE(false, true)};
    const Tables tables(rules, built_in_weights(rules));
    TurnedGame game(tables, rules, GENERATE(false, true));
    const Assessment assessment = Judge(game.board).assess();
    CHECK(assessment == Judge(game.image).assess());
    const Appeal appeal(game.board, assessment);
    const Appeal appeal_in_image(game.image, assessment);
    std::set<int> appeals;
    for (const Cell cell : game.board.empty_cells()) {
        CHECK(appeal(cell) == appeal_in_image(game.image_of(cell)));
        appeals.insert(appeal(cell));
    }
    CHECK(appeals.size() > 50);
}

TEST_CASE("The cache gives back the assessment of that very position, or none") {
    AssessmentCache cache(1024);
    CHECK_FALSE(cache.find(0));
    rules::Random random(4);
    std::vector<std::pair<std::uint64_t, Assessment>> stored;
    for (int count = 0; count < 200; ++count) {
        const auto mood = std::bit_cast<Motives>(std::array{random.next(), random.next()});
        stored.emplace_back(random.next(), Assessment{random.below(2000) - 1000, mood});
        cache.store(stored.back().first, stored.back().second);
        CHECK(cache.find(stored.back().first) == stored.back().second);
    }
    int kept = 0;
    for (const auto& [key, assessment] : stored) {
        if (const std::optional<Assessment> found = cache.find(key)) {
            CHECK(*found == assessment);
            ++kept;
        }
    }
    CHECK(kept > 20);
    CHECK(kept <= 32);
}

}  // namespace teahouse::ai::stones
