// Turns what driver.c reads into the arguments of a C++ solution.
//
// This comes before the solution, out of the reach of its macros.
#pragma once

#include <iostream>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "driver.h"

#define JUDGE_POINTER(pointer) judge::Pointer{pointer}
#define JUDGE_ANSWER(kind, value) judge::answer_##kind(value)

namespace judge {

template <class Integer> Integer integer() { return static_cast<Integer>(judge_integer()); }

template <class Integer> std::vector<Integer> integers(int *size) {
    const auto *items = static_cast<Integer *>(judge_integers(sizeof(Integer), size));
    return std::vector<Integer>(items, items + *size);
}

inline std::string text(int *size) {
    const char *bytes = judge_text(size);
    return std::string(bytes, bytes + *size);
}

template <class String> std::vector<String> texts(int *size) {
    char **items = judge_texts(size);
    return std::vector<String>(items, items + *size);
}

inline void answer_integer(long long answer) { judge_answer_integer(answer); }

inline void answer_text(const char *answer) { judge_answer_text(answer); }

// A zero byte must not cut the answer short, and so perhaps make it right.
inline void answer_text(std::string_view answer) {
    std::string escaped;
    for (const char byte : answer) escaped += byte ? std::string(1, byte) : "\\0";
    judge_answer_text(escaped.c_str());
}

// Converts to any pointer, with `const` in any place.
struct Pointer {
    void *address;

    template <class Item> operator Item *() const { return static_cast<Item *>(address); }
};

// On the heap, where the sanitizer sees past the end of a member array.
template <class Solution> std::unique_ptr<Solution> fresh() { return std::make_unique<Solution>(); }

} // namespace judge
