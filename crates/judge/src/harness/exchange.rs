//! Requests and replies are lines of text in two files, which leaves standard
//! output to the answer's own prints. `docs/judge.md` has the format.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write as _};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, mem, panic, process, thread};

use super::channel::{MODE, PRINTS_BEGIN, REPLIES, REPLY_FILE, REQUESTS, STACK, send, setting};
use super::meter::{self, Cost};
use super::overlap;

/// The same on every platform, so the same answers overflow it.
const STACK_SIZE: usize = 2 << 20;

pub(super) struct Request {
    pub(super) generations: u64,
    pub(super) workers: usize,
    pub(super) broken_row: Option<usize>,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// For birth and for survival: bit n is set if a count of n means life.
    pub(super) rule: [u16; 2],
    /// Which of an own design's ways to call.
    pub(super) way: usize,
    pub(super) live: Vec<(i64, i64)>,
}

impl Request {
    fn parse(line: &str, rule: [u16; 2], way: usize) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        let generations = words.next()?.parse().ok()?;
        let mut next = || words.next()?.parse::<i64>().ok();
        let mut request = Self {
            generations,
            workers: next()? as usize,
            broken_row: next()?.try_into().ok(),
            rows: next()? as usize,
            cols: next()? as usize,
            rule,
            way,
            live: Vec::new(),
        };
        while let Some(row) = next() {
            request.live.push((row, next()?));
        }
        Some(request)
    }

    pub(super) fn board<T: Clone + From<bool>>(&self) -> Vec<Vec<T>> {
        let mut board = vec![vec![false.into(); self.cols]; self.rows];
        for &(row, col) in &self.live {
            board[row as usize][col as usize] = true.into();
        }
        board
    }
}

pub(super) fn done(cost: Cost, cells: &mut dyn Iterator<Item = (i64, i64, i32)>) -> String {
    let nanos = cost.time.as_nanos();
    let threads = overlap::take_most().map_or("-".into(), |most| most.to_string());
    let mut reply = format!("done {nanos} {} {threads}", cost.extra_bytes);
    for (row, col, value) in cells {
        for number in [row, col, value.into()] {
            push_number(&mut reply, number);
        }
    }
    reply
}

/// Adds a space and `number`, several times as quickly as `write!` would.
pub(crate) fn push_number(text: &mut String, number: i64) {
    fn push_digits(text: &mut String, number: u64) {
        if number >= 10 {
            push_digits(text, number / 10);
        }
        text.push(char::from(b'0' + (number % 10) as u8));
    }
    text.push_str(if number < 0 { " -" } else { " " });
    push_digits(text, number.unsigned_abs());
}

static FIRST_PANIC: Mutex<String> = Mutex::new(String::new());

pub(super) fn serve(call: &(dyn Fn(&Request) -> String + Sync)) -> ! {
    panic::set_hook(Box::new(record_panic));
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(setting(STACK).unwrap_or(STACK_SIZE));
        let answer_all = || process::exit(i32::from(answer_requests(call).is_none()));
        if worker.spawn_scoped(scope, answer_all).is_ok() {
            // Once the judge is dead this write fails, so no loop outlives it.
            while io::stderr().write_all(b"\0").is_ok() {
                thread::sleep(Duration::from_millis(100));
            }
        }
        process::exit(1)
    })
}

fn answer_requests(call: &dyn Fn(&Request) -> String) -> Option<()> {
    let requests = BufReader::new(File::open(env::var_os(REQUESTS)?).ok()?);
    let replies = File::options().append(true).open(env::var_os(REPLIES)?);
    REPLY_FILE.set(replies.ok()?).ok()?;
    // This also allocates standard output's buffer before counting starts.
    println!("{PRINTS_BEGIN}");
    meter::start_counting(&env::var(MODE).unwrap_or_default());
    send("ready\n");
    let (mut rule, mut way) = ([1 << 3, 1 << 2 | 1 << 3], 0);
    for line in requests.lines() {
        let line = line.ok()?;
        if let Some(masks) = line.strip_prefix("rule ") {
            let (born, survives) = masks.split_once(' ')?;
            rule = [born.parse().ok()?, survives.parse().ok()?];
            continue;
        }
        if let Some(number) = line.strip_prefix("way ") {
            way = number.parse().ok()?;
            continue;
        }
        let request = Request::parse(&line, rule, way)?;
        let result = panic::catch_unwind(panic::AssertUnwindSafe(|| call(&request)));
        let fault = mem::take(&mut *FIRST_PANIC.lock().ok()?);
        let _ = io::stdout().flush();
        send(&(result.unwrap_or_else(|_| format!("fault {fault}")) + "\n"));
    }
    Some(())
}

/// Keeps the first, since a worker's panic says more than the join's.
fn record_panic(info: &panic::PanicHookInfo<'_>) {
    let payload = info.payload();
    let owned = || payload.downcast_ref::<String>().map(String::as_str);
    let message = payload.downcast_ref::<&str>().copied().or_else(owned);
    let message = message.unwrap_or("(no message)");
    let place = info.location().map(ToString::to_string);
    // A place inside the standard library would only mislead.
    let place = place.filter(|place| !is_in_std(place)).unwrap_or_default();
    if let Ok(mut first) = FIRST_PANIC.lock()
        && first.is_empty()
    {
        *first = format!("{} {place}\t", kind(message));
        let message = message.chars().take(300);
        first.extend(message.map(|c| if c.is_control() { ' ' } else { c }));
    }
}

/// Toolchains differ in what comes before `library/`.
fn is_in_std(place: &str) -> bool {
    let place = place.replace('\\', "/");
    let is_in = |name| place.contains(&format!("library/{name}/src/"));
    ["core", "alloc", "std"].into_iter().any(is_in)
}

/// What a panic's message means, in the words that the judge knows.
fn kind(message: &str) -> &'static str {
    let says = |words| message.contains(words);
    let index = message.rsplit_once("the index is ");
    match index.and_then(|(_, index)| index.parse::<usize>().ok()) {
        Some(index) if index.cast_signed() < 0 => "wrapped-index",
        Some(_) => "index-above",
        None if says("not yet implemented") || says("not implemented") => "unwritten",
        None if says("subtract with overflow") => "underflow",
        None if says("with overflow") => "overflow",
        None if says("capacity overflow") => "capacity",
        None => "other",
    }
}
