#include <exception>
#include <iostream>
#include <random>
#include <string_view>

#include "src/pbrain/brain.h"

namespace {

constexpr std::string_view usage =
    "Usage: pbrain-teahouse [--help] [--version]\n\n"
    "Plays five in a row by the Gomocup protocol on standard input and output, for managers\n"
    "such as Piskvork and c-gomoku-cli. Sizes 5 to 20; rule 0 (freestyle) or 1 (exactly five).\n";

int answer_flag(std::string_view flag) {
    if (flag == "--help" || flag == "-h") {
        std::cout << usage;
    } else if (flag == "--version") {
        std::cout << "pbrain-teahouse " TEAHOUSE_VERSION "\n";
    } else {
        std::cerr << "pbrain-teahouse: unknown argument " << flag << '\n';
        return 2;
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (argc > 1) {
            return answer_flag(argv[1]);
        }
        teahouse::pbrain::Brain brain(std::random_device{}());
        serve(brain, std::cin, std::cout);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "pbrain-teahouse: " << error.what() << '\n';
        return 1;
    }
}
