// The ways to call a function of the learner's own design, going by its types alone.

#include "cells.hpp"

#include <tuple>

namespace kata {

template <class Result, class... Parameters>
struct Shape {
    using Arguments = std::tuple<std::decay_t<Parameters>...>;
    using Gives = std::decay_t<Result>;

    static constexpr int numbers = (is_number<std::decay_t<Parameters>>() + ... + 0);
    static constexpr int collections = (holds_cells<std::decay_t<Parameters>>() + ... + 0);
    static constexpr bool is_known = numbers + collections == sizeof...(Parameters);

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
        if (holds_cells<Gives>()) return collections == 1;
        bool has_an_output = collections == 1 || (collections == 2 && !can_change[place(true)]);
        return has_an_output && can_change[place(false)];
    }

    // The arguments, with the integers taken in turn from `next`.
    static Arguments arguments(const long long* next) {
        Arguments made;
        auto give = [&](auto& argument) {
            if constexpr (is_number<std::decay_t<decltype(argument)>>()) argument = *next++;
        };
        std::apply([&](auto&... each) { (give(each), ...); }, made);
        return made;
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

// What a function that needs no object belongs to.
struct Nobody {};

// Stands for a constructor's collection, since a constructor has no address to deduce it from.
struct AnyCells {
    const std::vector<Cell>& cells;

    template <class T, class = std::enable_if_t<holds_cells<T>()>>
    operator T() const {
        return holding<T>(cells);
    }
};

// Counts the ways as they are offered, and lists each, or picks out the one that is asked for.
struct Ways {
    Call& call;
    long long offered = 0;

    void function(const char* line) const {
        if (call.way < 0) send(line);
    }

    bool wants(std::string facts, bool takes_a_count) {
        if (takes_a_count) facts += ",count";
        if (call.way < 0) send(("way " + std::to_string(offered) + "\t" + facts).c_str());
        call.repeats = takes_a_count ? 1 : call.generations;
        return offered++ == call.way;
    }
};

// A function with its arguments. Its object has taken the first `taken` of the numbers.
template <int sizes, int taken, class Own, class Caller>
struct Step {
    static constexpr int spare = taken + Own::numbers - sizes;
    static constexpr bool fits = spare == 0 || spare == 1, takes_a_count = spare == 1;

    Caller caller;
    // In the order in which they are given. On the plane there are only the generations.
    long long numbers[3];
    typename Own::Arguments arguments;

    Step(Caller own, const Call& call)
        : caller(own),
          numbers{sizes > 0 ? call.rows : call.generations, call.cols, call.generations},
          arguments(Own::arguments(numbers + taken)) {}

    template <class World>
    decltype(auto) on(World& world) {
        auto call = [&](auto&... each) -> decltype(auto) { return caller(world, each...); };
        return std::apply(call, arguments);
    }
};

// A function that is given the cells.
template <int sizes, int taken, class Own, class Make, class Caller>
void offer_function(Ways& ways, Make make, Caller caller) {
    using Function = Step<sizes, taken, Own, Caller>;
    if constexpr (Function::fits && Own::steps_cells()) {
        using Cells = std::tuple_element_t<Own::place(true), typename Own::Arguments>;
        constexpr bool gives_cells = holds_cells<typename Own::Gives>() || Own::collections == 2;
        std::string facts = gives_cells ? "" : "void";
        if (is_a_row<typename Cells::value_type>) facts += ",doubtful";
        if (!ways.wants(facts, Function::takes_a_count)) return;
        Call& call = ways.call;
        Function step(caller, call);
        auto world = make(step.numbers);
        auto& cells = std::get<Own::place(true)>(step.arguments);
        describe<Cells>();
        cells = holding<Cells>(call.live);
        if constexpr (gives_cells) {
            auto next = [&] {
                if constexpr (Own::collections == 1) {
                    return step.on(*world);
                } else {
                    step.on(*world);
                    return std::exchange(std::get<Own::place(false)>(step.arguments), {});
                }
            };
            // The last result is read as it is, so that a cell which is listed twice shows.
            decltype(next()) last;
            bool is_first = true;
            measure(call, [&] {
                if (!std::exchange(is_first, false)) cells = again<Cells>(std::move(last));
                last = next();
            });
            if (!is_first) call.live = places(last);
        } else {
            send("void");
            measure(call, [&] { step.on(*world); });
            call.live = places(cells);
        }
    }
}

// A method of an object that was made from the cells, and a field that could hold them.
template <class Own, class Method, class Make, class Read>
void offer_field(Ways& ways, Method& step, Make make, std::pair<const char*, Read> field) {
    using World = typename decltype(make(ways.call.live, step.numbers))::element_type;
    if constexpr (std::is_invocable_v<Read, World&>) {
        using Cells = std::decay_t<std::invoke_result_t<Read, World&>>;
        if constexpr (holds_cells<Cells>()) {
            std::string facts = is_a_row<typename Cells::value_type> ? "doubtful,in " : "in ";
            if (!ways.wants(facts + field.first, Method::takes_a_count)) return;
            describe<Cells>();
            auto world = make(ways.call.live, step.numbers);
            measure(ways.call, [&] {
                if constexpr (std::is_same_v<typename Own::Gives, World>) {
                    world = std::make_unique<World>(step.on(*world));
                } else {
                    step.on(*world);
                }
            });
            ways.call.live = places(field.second(*world));
        }
    }
}

// The same with each field, and then with its result, if that could be the next cells.
template <int sizes, int taken, class Own, class Make, class Caller, class... Fields>
void offer_method(Ways& ways, Make make, Caller caller, Fields... fields) {
    using Method = Step<sizes, taken, Own, Caller>;
    if constexpr (Method::fits) {
        Call& call = ways.call;
        Method step(caller, call);
        (offer_field<Own>(ways, step, make, fields), ...);
        if constexpr (holds_cells<typename Own::Gives>()) {
            if (!ways.wants("result", Method::takes_a_count)) return;
            describe<typename Own::Gives>();
            auto world = make(call.live, step.numbers);
            measure(call, [&] { call.live = places(step.on(*world)); });
        }
    }
}

// Offers each way that there is to make an `Owner`, and then to call its function.
template <int sizes, class Owner, class Own, class Caller, class... Fields>
void offer_by_its_types(Ways& ways, Caller caller, Fields... fields) {
    using N = long long;
    using Places = const std::vector<Cell>&;
    constexpr bool has_cells = Own::is_known && Own::collections > 0;
    constexpr bool has_none = Own::is_known && Own::collections == 0;
    // Only a constructor says what its arguments are, so a plain struct is given none.
    constexpr bool is_sized = sizes > 0 && !std::is_aggregate_v<Owner>;
    if constexpr (has_cells && std::is_constructible_v<Owner>) {
        auto make = [](N*) { return std::make_unique<Owner>(); };
        offer_function<sizes, 0, Own>(ways, make, caller);
    }
    if constexpr (has_cells && is_sized && std::is_constructible_v<Owner, N, N>) {
        auto make = [](N* n) { return std::make_unique<Owner>(n[0], n[1]); };
        offer_function<sizes, 2, Own>(ways, make, caller);
    }
    if constexpr (has_none && std::is_constructible_v<Owner, AnyCells>) {
        auto make = [](Places live, N*) { return std::make_unique<Owner>(AnyCells{live}); };
        offer_method<sizes, 0, Own>(ways, make, caller, fields...);
    }
    if constexpr (has_none && is_sized && std::is_constructible_v<Owner, AnyCells, N, N>) {
        auto make = [](Places live, N* n) {
            return std::make_unique<Owner>(AnyCells{live}, n[0], n[1]);
        };
        offer_method<sizes, 2, Own>(ways, make, caller, fields...);
    }
    if constexpr (has_none && is_sized && std::is_constructible_v<Owner, N, N, AnyCells>) {
        auto make = [](Places live, N* n) {
            return std::make_unique<Owner>(n[0], n[1], AnyCells{live});
        };
        offer_method<sizes, 2, Own>(ways, make, caller, fields...);
    }
}

// Calls a function just as the starter's is called. That suits a template, an overloaded name and
// a parameter with a default too, and it compiles much sooner.
template <int sizes, class Owner, class Caller>
void offer_as_the_starter(Ways& ways, Caller caller) {
    if (!ways.wants("", false)) return;
    Call& call = ways.call;
    auto world = std::make_unique<Owner>();
    Live live = holding<Live>(call.live);
    measure(call, [&] {
        if constexpr (sizes == 0) {
            live = caller(*world, live);
        } else {
            live = caller(*world, live, call.rows, call.cols);
        }
    });
    call.live = places(live);
}

template <int sizes, class Owner, class Deduce, class Caller, class... Fields>
void offer(Ways& ways, Deduce, Caller caller, Fields... fields) {
    using N = long long;
    constexpr bool is_like_the_starter =
        std::is_constructible_v<Owner> &&
        (sizes == 0 ? std::is_invocable_r_v<Live, Caller, Owner&, Live&>
                    : std::is_invocable_r_v<Live, Caller, Owner&, Live&, N&, N&>);
    if constexpr (allows<Deduced, Deduce>) {
        if constexpr (!is_like_the_starter || Deduced<Deduce>::numbers > sizes)
            offer_by_its_types<sizes, Owner, Deduced<Deduce>>(ways, caller, fields...);
    }
    if constexpr (is_like_the_starter) offer_as_the_starter<sizes, Owner>(ways, caller);
}

}  // namespace kata
