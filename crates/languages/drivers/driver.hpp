// Turns what the driver reads into the arguments of a C++ solution, and sends its answer.
//
// This comes before the solution, out of the reach of its macros.
#pragma once

#include <iostream>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "driver.h"

#define JUDGE_POINTER(pointer) judge::Pointer{pointer}
#define JUDGE_PUT(value) judge::put(value)

namespace judge {

// A pair, a tuple or a `std::array`.
template <class Value, class = void> constexpr bool is_record = false;
template <class Value>
constexpr bool is_record<Value, std::void_t<decltype(std::tuple_size<Value>::value)>> = true;

template <class Value> constexpr bool is_text = std::is_convertible_v<Value, std::string_view>;

template <class Value> Value read() {
    if constexpr (std::is_arithmetic_v<Value>) {
        return static_cast<Value>(judge_integer());
    } else if constexpr (is_text<Value>) {
        int length;
        char *bytes = judge_text(&length);
        if constexpr (std::is_pointer_v<Value>) return bytes;
        else return Value(bytes, static_cast<std::size_t>(length));
    } else if constexpr (is_record<Value>) {
        Value record{};
        judge_open(std::tuple_size_v<Value>);
        std::apply([](auto &...field) { ((field = judge::read<std::decay_t<decltype(field)>>()), ...); }, record);
        judge_close();
        return record;
    } else {
        // It has no spare capacity, so that the sanitizer sees any overrun.
        Value items(static_cast<std::size_t>(judge_open(-1)));
        for (auto &&item : items) item = judge::read<typename Value::value_type>();
        judge_close();
        return items;
    }
}

template <class Value> Value argument(int index) {
    judge_seek(index);
    return judge::read<Value>();
}

template <class Value> void put(const Value &value) {
    if constexpr (std::is_same_v<Value, bool>) {
        judge_put_bool(value);
    } else if constexpr (std::is_unsigned_v<Value>) {
        judge_put_unsigned(value);
    } else if constexpr (is_text<Value> && std::is_pointer_v<Value>) {
        judge_put_string(value);
    } else if constexpr (is_text<Value>) {
        judge_put_text(value.data(), value.size());
    } else if constexpr (std::is_convertible_v<Value, long long> || std::is_enum_v<Value>) {
        judge_put_integer(static_cast<long long>(value));
    } else {
        judge_put_open();
        if constexpr (is_record<Value>) std::apply([](const auto &...field) { (judge::put(field), ...); }, value);
        else for (const auto &item : value) judge::put<typename Value::value_type>(item);
        judge_put_close();
    }
}

// Converts to any pointer, with `const` in any place.
struct Pointer {
    void *address;

    template <class Item> operator Item *() const { return static_cast<Item *>(address); }
};

// On the heap, where the sanitizer sees past the end of a member array.
template <class Solution> std::unique_ptr<Solution> fresh() { return std::make_unique<Solution>(); }

} // namespace judge
