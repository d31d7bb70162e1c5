#include <sstream>

#include "src/pbrain/brain.h"
#include "tests/fuzz/fuzzing.h"

using namespace teahouse;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    pbrain::Brain brain(1, 30);
    std::istringstream input(testing::text_from(data, size));
    std::ostringstream output;
    serve(brain, input, output);
    return 0;
}
