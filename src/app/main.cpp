#include <iostream>

#include <SDL_main.h>

#include "src/app/shell/program.h"

int main(int argc, char** argv) {
    return teahouse::app::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
