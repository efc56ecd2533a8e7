//! The code for each way in which a function might be called. In it, `@` stands
//! for the module that `shapes.rs` becomes.

use super::signature::{Function, path};
use crate::languages::calling::Role;
use crate::languages::code;

/// Each way as a closure, with its facts. A bounded board has 2 `sizes`, and the plane has none.
pub(super) fn of(
    step: &Function,
    all: &[Function],
    structs: &[Struct],
    sizes: usize,
) -> Vec<(String, String)> {
    let mut ways = with_maker(step, None, sizes);
    // The first parameter may be an object, which some other function makes.
    let first = step.each_parameter().first().copied().unwrap_or_default();
    for owner in structs.iter().filter(|it| it.is_named(first, step)) {
        let makes = |it: &&Function| {
            let is_a_constructor = Role::of(&it.name) == Role::Plain;
            is_a_constructor
                && owner.is_named(&it.result, it)
                && !owner.is_named(&it.parameters, it)
        };
        for maker in all.iter().filter(makes) {
            ways.extend(with_maker(step, Some((maker, owner)), sizes));
        }
    }
    ways
}

/// Any one parameter of the two functions may take the cells, and the others take numbers.
fn with_maker(
    step: &Function,
    maker: Option<(&Function, &Struct)>,
    sizes: usize,
) -> Vec<(String, String)> {
    let made_from = maker.map_or(Vec::new(), |(maker, _)| maker.each_parameter());
    let parameters = step.each_parameter();
    let (object, own) = parameters.split_at(usize::from(maker.is_some()));
    let slots = [&made_from, own].concat();
    let (repeats, count) = match slots.len().checked_sub(sizes) {
        Some(1) => ("numbers[2]", ""),
        Some(2) if !own.is_empty() => ("1", ",count"),
        _ => return Vec::new(),
    };
    let mut ways = Vec::new();
    for (cells, &written) in slots.iter().enumerate() {
        let number = |at| format!("@Number::of(numbers[{at}])");
        let mut arguments: Vec<String> = (2 - sizes..3).take(slots.len() - 1).map(number).collect();
        arguments.insert(cells, format!("{}live", borrow(written)));
        let mut given = arguments.split_off(made_from.len());
        given.splice(0..0, object.iter().map(|it| format!("{}world", borrow(it))));
        let call = format!("{}({})", step.path, given.join(", "));
        let make = maker.map(|(it, _)| format!("{}({})", it.path, arguments.join(", ")));
        let make = make.unwrap_or("()".into());
        // From a slice or an iterator, the compiler cannot tell what to make.
        let is_open = ["&[", "mut [", "Iterator<"]
            .iter()
            .any(|it| written.contains(it));
        let kind = if is_open { "Vec<_>" } else { "_" };
        let has_rows = written.contains("Vec<Vec<") || written.contains("[Vec<");
        let doubt = if has_rows { ",doubtful" } else { "" };

        // `feed` takes a result on to the next step. `first` has the cells before any step,
        // and `last` has them after the last.
        let mut add = |facts: &str, feed: &str, [first, last]: [&str; 2]| {
            let closure = format!(
                "|places, numbers, meter| {{ let repeats = {repeats}; \
                 let (mut live, is_narrow): ({kind}, _) = @start(places); let mut world = {make}; \
                 if repeats == 0 {{ return (@Cells::places(&{first}), is_narrow) }} \
                 let last = @metered(meter, move || {{ for _ in 1..repeats {{ let next = {call}; {feed} }} \
                 let next = {call}; {last} }}); (@Cells::places(&last), is_narrow) }}"
            );
            ways.push((closure, format!("{facts}{count}{doubt}")));
        };
        if let Some((_, owner)) = maker.filter(|_| cells < made_from.len()) {
            for field in &owner.fields {
                let (facts, held) = (format!("in {field}"), format!("world.{field}"));
                add(&facts, "world = next;", [&held, &format!("next.{field}")]);
                add(&facts, "", [&held, &held]);
            }
            add("result", "", ["places.to_vec()", "next"]);
        } else if code::words(written).any(|(_, word)| word == "self") {
            // An object that has no other field is made from the cells without a constructor.
            add("in self", "live = next;", ["live", "next"]);
            add("in self", "", ["live", "live"]);
            add("result", "", ["live", "next"]);
        } else {
            add("", "live = @again(next);", ["live", "next"]);
            if borrow(written) == "&mut " {
                add("void", "", ["live", "live"]);
            }
        }
    }
    ways
}

/// How a parameter that is written so is passed.
fn borrow(parameter: &str) -> &'static str {
    let kind = parameter.split_once(':').map_or(parameter, |it| it.1);
    match kind.trim().strip_prefix('&') {
        Some(rest) if code::words(rest).take(2).any(|(_, word)| word == "mut") => "&mut ",
        Some(_) => "&",
        None => "",
    }
}

pub(super) struct Struct {
    path: String,
    fields: Vec<String>,
}

impl Struct {
    pub(super) fn all_in(bare: &str) -> Vec<Self> {
        let read = |(at, name): (usize, &str)| {
            let is_a_tuple = bare[at + name.len()..].trim_start().starts_with('(');
            let body = code::brackets(bare, at, if is_a_tuple { ['(', ')'] } else { ['{', '}'] })?;
            let field = |(index, field): (usize, &str)| match is_a_tuple {
                true => Some(index.to_string()),
                false => Some(code::words(field.split(':').next()?).last()?.1.into()),
            };
            let fields = code::separated(&bare[body.start + 1..body.end - 1]).into_iter();
            let fields = fields.enumerate().filter_map(field).collect();
            let path = path(bare, at, name);
            Some(Self { path, fields })
        };
        let names = code::after_keyword(bare, "struct");
        names.filter_map(read).collect()
    }

    /// Whether `text`, which is in the signature of `function`, speaks of it.
    fn is_named(&self, text: &str, function: &Function) -> bool {
        let is_own = function.path == format!("{}::{}", self.path, function.name);
        let name = self.path.rsplit(':').next().unwrap_or_default();
        code::words(text).any(|(_, it)| it == name || is_own && it.eq_ignore_ascii_case("self"))
    }

    /// A line that makes it a cell or a collection of cells, if the number of its
    /// fields allows that.
    pub(super) fn conversion(&self) -> Option<String> {
        let path = &self.path;
        Some(match &self.fields[..] {
            [cells] => format!(
                "impl @Cells for {path} {{ fn of(places: &[@Place]) -> Self {{ Self {{ {cells}: @Cells::of(places) }} }} \
             fn places(&self) -> Vec<@Place> {{ @Cells::places(&self.{cells}) }} }}"
            ),
            [row, col] => format!(
                "impl @Cell for {path} {{ fn at(place: @Place) -> Self {{ Self {{ {row}: @Number::of(place.0), {col}: @Number::of(place.1) }} }} \
             fn place(&self) -> @Place {{ (@Number::value(self.{row}), @Number::value(self.{col})) }} }}"
            ),
            _ => return None,
        })
    }
}
