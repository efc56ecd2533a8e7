//! Reading an order of growth.

use crate::rehearsal::words::order::Order::*;
use crate::rehearsal::words::order::Subject::*;
use crate::rehearsal::words::order::{Unclear, order};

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
    ] {
        assert_eq!(order(reply, subject, is_a_set), Ok(meant), "{reply}");
    }
}

#[test]
fn a_bare_letter_needs_explaining() {
    assert_eq!(
        order("O(n)", Time, true),
        Err(Unclear::Undefined("n".into()))
    );
    assert_eq!(
        order("O(n)", Time, false),
        Err(Unclear::Undefined("n".into()))
    );
}

#[test]
fn what_could_be_read_two_ways_is_not_read() {
    for reply in [
        "fast",
        "O(1) per cell, O(mn) total",
        "not constant, it is O(mn)",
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
