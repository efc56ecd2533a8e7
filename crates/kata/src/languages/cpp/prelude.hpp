// What comes before every answer: LeetCode's headers, with indices checked.

#ifndef KATA_PRELUDE
#define KATA_PRELUDE

#define _GLIBCXX_ASSERTIONS 1
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST

#include <cstddef>
#include <set>
#include <utility>
#include <vector>

namespace kata {

using Cell = std::pair<long long, long long>;

// Everything that any signature takes.
struct Call {
    std::vector<std::vector<int>> board;
    std::vector<std::vector<bool>> flags;
    std::set<Cell> live;
    std::vector<int> born{3}, survives{2, 3};
    long long generations = 0, rows = 0, cols = 0;
};

// Written for each answer, after it.
void answer(Call& call);

[[noreturn]] void out_of_range(std::size_t index, std::size_t size);

}  // namespace kata

// The library's own check does not say which end was passed, and before GCC 15
// it skips vector<bool>.
#if defined(__GLIBCXX__) && !defined(__clang__)
#define KATA_CHECKED(Type, element, ...)                                            \
    template <>                                                                     \
    inline auto std::vector<Type>::operator[](size_type at) __VA_ARGS__ {           \
        if (at >= size()) kata::out_of_range(at, size());                           \
        return element;                                                             \
    }
#define KATA_CHECK_BOTH(Type, element, safety)         \
    KATA_CHECKED(Type, element, safety -> reference) \
    KATA_CHECKED(Type, element, const safety -> const_reference)
#if __GNUC__ < 15
KATA_CHECK_BOTH(bool, begin()[at], )
#endif
KATA_CHECK_BOTH(int, _M_impl._M_start[at], noexcept)
KATA_CHECK_BOTH(std::vector<int>, _M_impl._M_start[at], noexcept)
KATA_CHECK_BOTH(std::vector<bool>, _M_impl._M_start[at], noexcept)
#endif

#ifndef KATA_HARNESS
#ifdef __GLIBCXX__
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#endif
using namespace std;
#endif

#endif
