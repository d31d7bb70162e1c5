#pragma once
#include <cstdlib>
#include <string>
inline int tune_env(int i, int d) {
    const char* v = std::getenv(("P" + std::to_string(i)).c_str());
    return v ? std::atoi(v) : d;
}
#define P(i, d)                              \
    ([] {                                    \
        static const int v = tune_env(i, d); \
        return v;                            \
    }())
