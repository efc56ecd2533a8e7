// Chooses and calls a function of the learner's own design, going by its types.

#include "cells.hpp"

#include <array>
#include <string>
#include <tuple>

namespace kata {

template <class Result, class... Parameters>
struct Shape {
    using Arguments = std::tuple<std::decay_t<Parameters>...>;

    static constexpr int numbers = (is_number<std::decay_t<Parameters>>() + ... + 0);
    static constexpr int collections = (holds_cells<std::decay_t<Parameters>>() + ... + 0);
    static constexpr bool returns_cells = holds_cells<std::decay_t<Result>>();

    // The place of the first collection, which is given the cells, or of the last.
    static constexpr std::size_t place(bool of_the_first) {
        constexpr bool is_collection[] = {holds_cells<std::decay_t<Parameters>>()..., false};
        std::size_t found = 0;
        for (std::size_t at = 0; at < sizeof...(Parameters); at++) {
            if (is_collection[at] && of_the_first) return at;
            if (is_collection[at]) found = at;
        }
        return found;
    }

    // It returns the next cells, or else leaves them in its last collection.
    static constexpr bool steps_cells() {
        constexpr bool can_change[] = {std::is_same_v<Parameters, std::decay_t<Parameters>&>...,
                                       false};
        if (numbers + collections != sizeof...(Parameters)) return false;
        if (returns_cells) return collections == 1;
        bool has_an_output = collections == 1 || (collections == 2 && !can_change[place(true)]);
        return std::is_void_v<Result> && has_an_output && can_change[place(false)];
    }
};

// The tag puts off the deduction, so that a template or an overloaded name is no error.
template <class Result, class... Parameters>
Shape<Result, Parameters...> shape_of(int tag, Result (*)(Parameters...));
template <class Result, class Class, class... Parameters>
Shape<Result, Parameters...> shape_of(int tag, Result (Class::*)(Parameters...));
template <class Result, class Class, class... Parameters>
Shape<Result, Parameters...> shape_of(int tag, Result (Class::*)(Parameters...) const);

template <class Deduce>
using Deduced = std::invoke_result_t<Deduce, int>;

template <class Deduce>
constexpr auto shape() {
    if constexpr (allows<Deduced, Deduce>) {
        return Deduced<Deduce>{};
    } else {
        return Shape<void>{};
    }
}

// A function that may be the answer. Its integer parameters are given `numbers`
// in order. It must take the first `sizes` of them, and may take them all.
template <int sizes, std::size_t count, class Deduce, class Caller>
struct Candidate {
    using Own = decltype(shape<Deduce>());
    static constexpr bool fits =
        Own::steps_cells() && (Own::numbers == sizes || Own::numbers == count);

    const char* name;
    std::array<long long, count> numbers;
    Caller caller;

    // As the starter would be called, which suits templates and overloads too.
    void run_directly(Call& call) const {
        measure(call, [&] {
            if constexpr (sizes == 0) {
                call.live = caller(call.live);
            } else {
                call.live = caller(call.live, numbers[0], numbers[1]);
            }
        });
    }

    void run(Call& call) const {
        typename Own::Arguments arguments;
        std::size_t given = 0;
        auto give = [&](auto& argument) {
            using Type = std::decay_t<decltype(argument)>;
            if constexpr (is_number<Type>()) argument = numbers[given++];
        };
        std::apply([&](auto&... each) { (give(each), ...); }, arguments);
        auto& cells = std::get<Own::place(true)>(arguments);
        using Cells = std::decay_t<decltype(cells)>;
        if (call.is_first) describe<Cells>();
        cells = convert<Cells>(std::move(call.live));
        measure(call, [&] {
            if constexpr (Own::returns_cells) {
                cells = convert<Cells>(std::apply(caller, arguments));
            } else {
                std::apply(caller, arguments);
                auto& output = std::get<Own::place(false)>(arguments);
                if constexpr (Own::collections == 2)
                    cells = convert<Cells>(std::exchange(output, {}));
            }
        });
        call.live = convert<std::set<Cell>>(std::move(cells));
    }
};

template <int sizes, class Deduce, class Caller, class... Numbers>
auto candidate(const char* name, Deduce, Caller caller, Numbers... numbers) {
    return Candidate<sizes, sizeof...(Numbers), Deduce, Caller>{name, {numbers...}, caller};
}

// Calls the function whose name says that it is the answer.
template <class Named>
void call_named(Call& call, const Named& named) {
    using Live = std::set<Cell>;
    using Own = typename Named::Own;
    // These compile sooner without the conversions.
    constexpr bool is_the_starters =
        std::is_same_v<Own, Shape<Live, const Live&>> ||
        std::is_same_v<Own, Shape<Live, const Live&, long long, long long>>;
    if constexpr (Named::fits && !is_the_starters) {
        named.run(call);
    } else {
        named.run_directly(call);
    }
}

// Calls the only one of these that fits. It does not compile if none does.
template <class... Candidates>
void call_fitting(Call& call, const Candidates&... candidates) {
    constexpr int fitting = (Candidates::fits + ... + 0);
    static_assert(fitting > 0);
    std::string names;
    auto consider = [&](const auto& candidate) {
        if constexpr (std::decay_t<decltype(candidate)>::fits) {
            names.append(" ").append(candidate.name);
            if constexpr (fitting == 1) {
                if (call.is_first) send(("note `" + names.substr(1) + "` was judged.").c_str());
                candidate.run(call);
            }
        }
    };
    (consider(candidates), ...);
    if (fitting > 1) finish(("unfit several" + names).c_str());
}

}  // namespace kata
