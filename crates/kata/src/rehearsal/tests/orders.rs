//! Reading an order of growth.

use crate::rehearsal::words::order::Order::*;
use crate::rehearsal::words::order::Subject::*;
use crate::rehearsal::words::order::{self, Order, Subject, Unclear};

fn order(reply: &str, subject: Subject, is_a_set: bool) -> Result<Order, Unclear> {
    order::order(reply, subject, is_a_set).map(|said| said.value)
}

#[test]
fn an_order_may_be_given_in_many_ways() {
    for (reply, subject, is_a_set, meant) in [
        ("O(m*n)", Time, false, Area),
        ("it is o(rows x cols), I think", Time, false, Area),
        ("O(8mn)", Time, false, Area),
        ("oh of m n", Time, false, Area),
        ("one copy of the board, O(mn)", Memory, false, Area),
        ("constant per cell, so O(mn)", Time, false, Area),
        ("O(mn) time, so O(1) space", Time, false, Area),
        (
            "order number of rows times number of columns",
            Time,
            false,
            Area,
        ),
        ("linear in rows times columns", Time, false, Area),
        ("linear in the number of cells", Time, false, Area),
        ("O(N), where N is the size of the grid", Time, false, Area),
        ("O(1) time, banana", Time, false, Constant),
        ("O(mn) time and O(1) space", Memory, false, Constant),
        ("constant time, O(mn) space", Time, false, Constant),
        ("space is O(1), time is O(mn)", Time, false, Area),
        ("constant, it's in place", Memory, false, Constant),
        ("none, it is in place", Memory, false, Constant),
        ("O(n)", Memory, false, Side),
        ("O(max(m, n))", Memory, false, Side),
        ("O(m + n)", Memory, false, Side),
        ("O(k) where k is the number of live cells", Time, true, Live),
        ("proportional to the live cells", Time, true, Live),
        ("O(L log(L))", Time, true, LiveLog),
        ("O(n^2), for n alive", Time, true, LiveSquared),
        ("O(rows * cols)", Time, true, Area),
        (
            "O(mn), since each cell has eight neighbours",
            Time,
            false,
            Area,
        ),
        ("O(number of live cells)", Time, true, Live),
        ("O(L) for L live cells", Time, true, Live),
        ("O(2^(mn))", Time, false, Other),
        ("O(mn log mn)", Time, false, Other),
        ("O(m^2 n^2)", Time, false, Other),
        ("O((mn)!)", Time, false, Other),
        ("O(m * n * k)", Time, false, Other),
        ("O(log n)", Memory, false, Other),
        ("order log n", Memory, false, Other),
        ("O(sqrt(L))", Time, true, Other),
        ("O(n^2.5)", Time, false, Other),
        ("O(L^3)", Time, true, Other),
        ("O(n) where n is rows times columns", Time, false, Area),
        ("O(mn) where m is rows and n is columns", Time, false, Area),
        ("O(n) where that is the live ones", Time, true, Live),
        ("O(n) where that is all the cells", Time, false, Area),
        ("linear where that is live cells", Time, true, Live),
        ("O(n log n) for n live cells", Time, true, LiveLog),
        ("O(n) with n live cells", Time, true, Live),
        ("O(mn) as I visit each cell", Time, false, Area),
        ("no extra memory", Memory, false, Constant),
        ("O(1), in-place", Memory, false, Constant),
        ("O(min(rows, cols))", Memory, false, Side),
    ] {
        assert_eq!(order(reply, subject, is_a_set), Ok(meant), "{reply}");
    }
}

#[test]
fn a_bare_letter_needs_explaining() {
    assert_eq!(order("O(n)", Time, true), Err(Unclear::Undefined('n')));
    assert_eq!(order("O(n)", Time, false), Err(Unclear::Undefined('n')));
}

#[test]
fn what_could_be_read_two_ways_is_not_read() {
    for reply in [
        "fast",
        "O(1) per cell, O(mn) total",
        "not constant",
        "O(1) per cell",
        "O(1) space",
        "O(mn + m)",
        "O(m / n)",
        "O(a)",
        "O(a * b)",
        "O(mn * generations)",
    ] {
        assert_eq!(order(reply, Time, false), Err(Unclear::NoOrder), "{reply}");
    }
}

#[test]
fn a_grid_is_not_square() {
    for reply in [
        "O(n^2)",
        "O(m^2)",
        "n*n",
        "quadratic",
        "O(n²) where n is the width",
    ] {
        for subject in [Time, Memory] {
            assert_eq!(
                order(reply, subject, false),
                Err(Unclear::NotSquare),
                "{reply}"
            );
        }
    }
}

#[test]
fn an_order_among_other_words_is_only_a_guess() {
    for (reply, is_whole) in [
        ("O(n) where n is rows times columns", true),
        ("not constant, it is O(mn)", false),
        ("O(mn) time and O(1) space", false),
        ("O(mn) for each generation", false),
        ("O(n) where n is stuff where that is the cells", false),
    ] {
        let said = order::order(reply, Time, false).unwrap();
        assert_eq!((said.value, said.is_whole), (Area, is_whole), "{reply}");
    }
}
