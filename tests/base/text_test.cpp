#include <new>
#include <string>
#include <system_error>

#include "src/base/encoding.h"
#include "src/base/failure.h"
#include "src/base/random.h"
#include "src/base/unicode.h"
#include "tests/support/catch.h"

namespace teahouse::base {
namespace {

using namespace std::string_literals;
using testing::mentions;

TEST_CASE("Text comes back from every encoding that can hold it") {
    const std::string text = "Zoë's 五目 🍵\nsecond line";
    for (const Encoding encoding :
         {Encoding::Utf8, Encoding::Utf8WithMark, Encoding::Utf16Little, Encoding::Utf16Big}) {
        REQUIRE(encoding_of(encode_text(text, encoding)) == encoding);
        REQUIRE(decode_text(encode_text(text, encoding)) == text);
    }
    REQUIRE(encode_text("Zoë €", Encoding::Latin1) == "Zo\xEB \x80");
    REQUIRE(decode_text("Zo\xEB \x80\r\nb\rc\x1A") == "Zoë €\nb\nc");
}

TEST_CASE("Latin-1 that would pass for another encoding comes back as it was") {
    const std::string text = GENERATE("Â¿ garden.png", "ï»¿a", "ÿþa", "plain");
    REQUIRE(decode_text(encode_text(text, Encoding::Latin1)) == text);
}

TEST_CASE("Each byte or half pair that is no character becomes one replacement") {
    REQUIRE(printable("a\xE4\xBA"
                      "b\xC0\x80\xED\xA0\x80") == "a��b�����");
    REQUIRE(decode_text("\xFF\xFE"
                        "a\0\x3C\xD8"
                        "b\0\x75\xDF\x3C\xD8"s) == "a�b��");
}

TEST_CASE("Any bytes can be taken apart into characters, and made printable") {
    Random random(5);
    for (int round = 0; round < 500; ++round) {
        std::string bytes;
        for (int count = random.below(12); count > 0; --count) {
            bytes += static_cast<char>(random.between(0x7E, 0xFF));
        }
        const std::string shown = printable(bytes);
        REQUIRE(printable(shown) == shown);
        REQUIRE(encoding_of(" " + shown) == Encoding::Utf8);
    }
}

TEST_CASE("A path keeps its letters") {
    REQUIRE(to_utf8(path_from_utf8("café 碁.tea")) == "café 碁.tea");
}

TEST_CASE("Running out of memory or threads is said in plain words") {
    REQUIRE_THAT(describe_failure(std::bad_alloc()), mentions("not enough memory"));
    const std::system_error refusal(
        std::make_error_code(std::errc::resource_unavailable_try_again));
    REQUIRE_THAT(describe_failure(refusal), mentions("another thread"));
    REQUIRE(describe_failure(std::runtime_error("as it is")) == "as it is");
}

}  // namespace
}  // namespace teahouse::base
