// What the harness and the answer share. It must come before any of the library.

#ifndef KATA_CALL
#define KATA_CALL

#ifndef KATA_UNCHECKED
#define _GLIBCXX_ASSERTIONS 1
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#endif

#include <cstddef>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace kata {

using Cell = std::pair<long long, long long>;

// Everything that any signature takes.
struct Call {
    std::vector<std::vector<int>> board;
    std::vector<std::vector<bool>> flags;
    // The cells of a set, before the call and after it.
    std::vector<Cell> live;
    std::function<bool(std::vector<int>&)> read;
    std::function<void(const std::vector<int>&)> write;
    std::vector<int> born{3}, survives{2, 3};
    long long generations = 0, rows = 0, cols = 0;
    // How many times to call the answer.
    long long repeats = 0;
    // Which of a design's ways to call, or -1 to list them all.
    long long way = 0;
};

// Called before the answer's globals are made, so that they are watched too.
bool prepare();

// Written for each answer, after it. It calls the answer inside `measure`.
void answer(Call& call);

// Sends a line to the judge. `finish` then exits.
void send(const char* line);
[[noreturn]] void finish(const char* line);

void start_measuring();
void stop_measuring();

template <class Step>
void measure(const Call& call, Step step) {
    start_measuring();
    for (long long done = 0; done < call.repeats; done++) step();
    stop_measuring();
}

[[noreturn]] void out_of_range(std::size_t index, std::size_t size);

}  // namespace kata

// The library's own check does not say which end was passed, and before GCC 15
// and libc++ 20 it skips vector<bool>.
#ifdef KATA_OWN_CHECKS
#ifdef __cpp_lib_constexpr_vector
#define KATA_INLINE constexpr
#else
#define KATA_INLINE inline
#endif
#define KATA_CHECKED(Type, Result, element, ...)                                         \
    template <>                                                                          \
    KATA_INLINE auto std::vector<Type>::operator[](size_type at) __VA_ARGS__ -> Result { \
        if (at >= size()) kata::out_of_range(at, size());                                \
        return element;                                                                  \
    }
#define KATA_CHECK_BOTH(Type, element, safety)     \
    KATA_CHECKED(Type, reference, element, safety) \
    KATA_CHECKED(Type, const_reference, element, const safety)
#ifndef __GLIBCXX__
KATA_CHECK_BOTH(bool, begin()[at], )
#elif _GLIBCXX_RELEASE < 15
KATA_CHECK_BOTH(bool,
                reference(_M_impl._M_start._M_p + at / _S_word_bit, 1UL << at % _S_word_bit), )
#endif
KATA_CHECK_BOTH(int, data()[at], noexcept)
KATA_CHECK_BOTH(std::vector<int>, data()[at], noexcept)
KATA_CHECK_BOTH(std::vector<bool>, data()[at], noexcept)
#endif

// The learner's `main` becomes a template that is never used. So it need not
// return anything, and no time goes into compiling it.
#define main(...)           \
    kata_main();            \
    template <class = void> \
    auto kata_unused_main(__VA_ARGS__)

#endif
