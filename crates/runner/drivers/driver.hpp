// Turns the C strings of driver.c into the arguments of a C++ solution.
//
// This comes before the solution, out of the reach of its macros.
#pragma once

#include <iostream>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge {

inline std::string text(char **words) { return words[0]; }

inline std::vector<std::string> strings(char **words, int size) { return {words, words + size}; }

inline std::vector<std::string_view> views(char **words, int size) { return {words, words + size}; }

// Converts to `char **` with `const` in any place.
struct Pointers {
    char **words;

    template <class Pointer> operator Pointer *() const { return const_cast<Pointer *>(words); }
};

// On the heap, where the sanitizer sees past the end of a member array.
template <class Solution> std::unique_ptr<Solution> fresh() { return std::make_unique<Solution>(); }

// After `sync_with_stdio(false)`, `cout` has a buffer that driver.c cannot flush.
inline long flushed(long result) {
    std::cout.flush();
    return result;
}

} // namespace judge
