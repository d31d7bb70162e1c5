#include <iostream>

#include "src/cli/command_line.h"

int main(int argc, char** argv) {
    return teahouse::cli::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
