#include "ini/file.h"

#include "ini/keys.h"
#include "rules/records/encoding.h"
#include "tests/support/catch.h"

namespace teahouse::ini {
using testing::mentions;

TEST_CASE("The default file and an empty one both give the defaults") {
    for (const std::string& text : {default_file(), std::string()}) {
        const Loaded loaded = read_settings(text);
        CHECK(loaded.settings == Settings());
        CHECK((loaded.warnings.empty() && loaded.unknown.empty()));
    }
}

TEST_CASE("Values are read as people type them") {
    const std::string text =
        "My settings\r\n [ DOTS ] \r\n\r\nWidth=3\r\nwidth = 7 ; the later one counts\r\nmax_time "
        "= 0,5 # half\r\n"
        "player1 = \"CPU\"\r\nbackground = 'été; 1.png'\r\n[audio]\r\nmusic = Off\r\neffects = "
        "0\r\n"
        "[display]\r\nfullscreen = true\r\n[gomoku]\r\nlevel = GoZilla\r\npractice = on";
    using enum rules::Encoding;
    const Loaded loaded =
        read_settings(encode_text(text, GENERATE(Utf8, Utf8WithMark, Utf16Little, Latin1)));
    Settings expected;
    expected.dots.width = 7;
    expected.dots.strength.max_time = 0.5;
    expected.dots.players[rules::Player::One] = rules::Controller::Computer;
    expected.dots.background = "été; 1.png";
    expected.audio.music = expected.audio.effects = false;
    expected.display.fullscreen = expected.gomoku.practice = true;
    expected.gomoku.level = ai::Level::Kaiju;
    CHECK(loaded.settings == expected);
}

TEST_CASE("A bad value falls back alone, with its line") {
    const std::string bad = GENERATE("21", "0", "five", "3.5", "99999999999999999999");
    const Loaded loaded =
        read_settings("[dots]\nheight = 4\nwidth = " + bad + "\nplayer2 = human\n");
    CHECK((loaded.settings.dots.width == 5 && loaded.settings.dots.height == 4));
    CHECK(loaded.settings.dots.players[rules::Player::Two] == rules::Controller::Human);
    REQUIRE(loaded.warnings.size() == 1);
    CHECK_THAT(loaded.warnings.front(), mentions("line 3") && mentions("width"));
}

TEST_CASE("Rewriting changes one value, and keeps comments, order, unknown keys and encoding") {
    const auto file = [](const std::string& width) {
        return encode_text("; mine\r\n[dots]\r\ncolour = red\r\nWidth = " + width +
                               "  ; wide\r\n[later]\r\nwidth = 1\r\n",
                           rules::Encoding::Utf16Little);
    };
    CHECK(rewrite(file("6"), {"dots", "width", "9"}) == file("9"));
}

TEST_CASE("A text comes back as it was set, whatever its quotes and the comment beside it") {
    for (const std::string_view line :
         {"name = old", "name = old;mine", "name =#mine", "name = 'old' ; mine"}) {
        for (const std::string_view name :
             {"Al \"Ace\" O'Neil", "\"it's\";", "“Ace”", "‘Ace’", "a/b", "a\\b", "a#b"}) {
            Settings named;
            named.friends.name = name;
            const std::string text = rewrite("[friends]\n" + std::string(line),
                                             changes_between(Settings(), named).at(0));
            CHECK(read_settings(text).settings.friends.name == named.friends.name);
            CHECK(text.ends_with("mine") == line.ends_with("mine"));
        }
    }
}

TEST_CASE("A clock is read as people write it, and anything else is named") {
    using namespace std::chrono_literals;
    const auto clock_in = [](const std::string& value) {
        return read_settings("[club]\nclock = " + value);
    };
    CHECK(clock_in("10").settings.club.clock == rules::TimeControl{10min});
    CHECK(clock_in("5 + 3").settings.club.clock == rules::TimeControl{5min, 3s});
    CHECK(clock_in("30 / Move").settings.club.clock == rules::TimeControl{.move = 30s});
    CHECK(clock_in("None").warnings.empty());
    for (const char* const bad : {"0", "5+", "5+3+1", "30/game", "99999", "ten"}) {
        CHECK_THAT(clock_in(bad).warnings.at(0), mentions("5+3"));
    }
}

TEST_CASE("Every key can be written into any file and read back") {
    const std::vector<std::string> values{
        "no",       "yes",        "2",       "3",    "7",   "500",   "0.25", "fast", "flip",
        "original", "two_humans", "novice1", "fire", "cpu", "human", "caro", "swap2"};
    Settings changed;
    for (const Key& key : keys_of(changed)) {
        const Value before = key.get();
        INFO(key.name);
        CHECK(std::ranges::any_of(values, [&](const std::string& value) {
            return key.set(value) && key.get() != before;
        }));
    }
    changed.gomoku.size = 9;
    changed.dots.background = "a \"b\" ; c.png";
    std::string text =
        GENERATE(std::string(), default_file(), std::string("[dots]\nwidth = 1\nwidth = 2"));
    for (const Change& change : changes_between(Settings(), changed)) {
        text = rewrite(text, change);
    }
    CHECK(read_settings(text).settings == changed);
}

}  // namespace teahouse::ini
