// What a C++ solution may use without including it. It also stands in for <bits/stdc++.h>.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

#if __cplusplus >= 202002L
#include <bit>
#include <ranges>
#include <span>
#endif

// Slow to compile, so only for the solutions that fail without it.
#if defined(JUDGE_WHOLE_LIBRARY) && defined(__GLIBCXX__)
#include <bits/stdc++.h>
#elif defined(JUDGE_WHOLE_LIBRARY)
#include <complex>
#include <future>
#include <regex>
#endif

using namespace std;
