// Which types are cells or collections of cells, and how to go between them.

#include "call.hpp"

#include <cstdint>
#include <cstring>
#include <type_traits>

namespace kata {

// Whether `Expression<T>` compiles.
template <template <class> class Expression, class T, class = void>
inline constexpr bool allows = false;
template <template <class> class Expression, class T>
inline constexpr bool allows<Expression, T, std::void_t<Expression<T>>> = true;

// Anything narrower could not hold the size of a board.
template <class T>
constexpr bool is_number() {
    if constexpr (std::is_integral_v<T>) return sizeof(T) >= 4;
    return false;
}

struct AnyNumber {
    long long value;

    template <class T, class = std::enable_if_t<is_number<T>()>>
    operator T() const {
        return static_cast<T>(value);
    }
};

template <class T>
using TwoNumbers = decltype(T{AnyNumber{}, AnyNumber{}});
template <class T>
using ThreeNumbers = decltype(T{AnyNumber{}, AnyNumber{}, AnyNumber{}});
template <class T>
using Insertion = decltype(std::declval<T&>().insert(std::declval<T&>().end(),
                                                     std::declval<typename T::value_type>()));
template <class T>
using UniqueInsertion =
    decltype(std::declval<T&>().insert(std::declval<typename T::value_type>()).second);
template <class T>
using MappedType = typename T::mapped_type;
template <class T>
using Ordering = typename T::key_compare;

// A hasher that is a function pointer or a std::function would be left empty.
template <class T>
inline constexpr bool needs_a_function = false;
template <template <class...> class Collection, class... Parts>
inline constexpr bool needs_a_function<Collection<Parts...>> =
    ((std::is_constructible_v<Parts, std::nullptr_t> && !std::is_integral_v<Parts>) || ...);

// A collection of these could be cells, or a grid.
template <class T>
inline constexpr bool is_a_row = false;
template <class T>
inline constexpr bool is_a_row<std::vector<T>> = is_number<T>();

template <class T>
constexpr bool is_a_cell() {
    if constexpr (allows<TwoNumbers, T> && !allows<ThreeNumbers, T>)
        return sizeof(T) == 8 || sizeof(T) == 16;
    return is_a_row<T>;
}

// A collection of cells, or a map whose keys they are.
template <class T>
constexpr bool holds_cells() {
    if constexpr (!allows<Insertion, T> || needs_a_function<T>) {
        return false;
    } else if constexpr (allows<MappedType, T>) {
        return is_a_cell<typename T::key_type>() && std::is_integral_v<typename T::mapped_type>;
    } else {
        return is_a_cell<typename T::value_type>();
    }
}

template <class Own>
Own make_cell(Cell cell) {
    return Own{AnyNumber{cell.first}, AnyNumber{cell.second}};
}

// The fields may be private, so they are read as bytes. An unsigned one that
// wrapped below zero then reads as negative.
template <class Own>
Cell fields(const Own& cell) {
    std::conditional_t<sizeof(Own) == 8, std::int32_t, std::int64_t> numbers[2];
    std::memcpy(numbers, static_cast<const void*>(&cell), sizeof numbers);
    return {numbers[0], numbers[1]};
}

template <class Number>
Cell fields(const std::vector<Number>& cell) {
    return {cell.at(0), cell.at(1)};
}

template <class Own>
Cell coordinates(const Own& cell) {
    // A tuple, for one, may keep its fields in the opposite order.
    static const bool is_reversed = fields(make_cell<Own>({0, 1})).first == 1;
    auto [first, second] = fields(cell);
    return is_reversed ? Cell(second, first) : Cell(first, second);
}

template <class Cells>
Cells holding(const std::vector<Cell>& places) {
    Cells cells;
    for (Cell place : places) {
        if constexpr (allows<MappedType, Cells>) {
            cells.emplace(make_cell<typename Cells::key_type>(place), 1);
        } else {
            cells.insert(cells.end(), make_cell<typename Cells::value_type>(place));
        }
    }
    return cells;
}

template <class Cells>
std::vector<Cell> places(const Cells& cells) {
    std::vector<Cell> found;
    for (const auto& cell : cells) {
        if constexpr (allows<MappedType, Cells>) {
            if (cell.second) found.push_back(coordinates(cell.first));
        } else {
            found.push_back(coordinates(cell));
        }
    }
    return found;
}

// A result as it was given, unless the answer takes another type.
template <class To, class From>
To again(From cells) {
    if constexpr (std::is_same_v<To, From>) {
        return cells;
    } else {
        return holding<To>(places(cells));
    }
}

// Tells the judge what it should know of a collection before it names a mistake.
template <class Cells>
void describe() {
    static bool is_told = false;
    if (std::exchange(is_told, true)) return;
    const std::vector<Cell> far{{1LL << 40, 1LL << 40}};
    if (places(holding<Cells>(far)) != far) send("narrow");
    if constexpr (allows<UniqueInsertion, Cells>) {
        // Each cell of a 3 x 3 block goes in twice.
        std::vector<Cell> block(18);
        for (int at = 0; at < 18; at++) block[at] = {at / 3 % 3, at % 3};
        auto count = holding<Cells>(block).size();
        if (count > 9) send("unequal");
        if constexpr (allows<Ordering, Cells>) {
            auto before = Cells().key_comp();
            using Key = typename Cells::key_type;
            Key one = make_cell<Key>({0, 1}), other = make_cell<Key>({1, 0});
            if (before(one, other) && before(other, one))
                send("note Your ordering puts each of (0, 1) and (1, 0) before the other, so a set "
                     "or a map cannot find its cells. Compare columns only in equal rows.");
        }
        if (count < 9)
            send("note Your set takes different cells for one. Check how they are compared.");
    }
}

// The starter's own collection is compiled once, in the harness.
using Live = std::set<Cell>;
extern template Live holding<Live>(const std::vector<Cell>&);
extern template std::vector<Cell> places<Live>(const Live&);
extern template void describe<Live>();

}  // namespace kata
