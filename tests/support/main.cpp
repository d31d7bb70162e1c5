#include "tests/support/catch.h"

int main(int argc, char* argv[]) {  // NOLINT(bugprone-exception-escape): Catch2 reports it.
    return Catch::Session().run(argc, argv);
}
