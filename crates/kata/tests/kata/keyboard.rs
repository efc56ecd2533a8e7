//! Typing and pasting at a real terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;

use fixtures::TEST_TIMEOUT;
use rstest::rstest;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::sandbox::*;

const PARAGRAPHS: &str =
    "Opposite edges meet.\r\rI take the index modulo the size.\r\rThat is O(mn) time.\r";

/// A running `kata`, and our end of its terminal.
struct Terminal {
    kata: Child,
    ours: File,
}

impl Terminal {
    fn open(sandbox: &Sandbox, args: &[&str]) -> Self {
        Self::of_kind("xterm", sandbox, args)
    }

    fn of_kind(kind: &str, sandbox: &Sandbox, args: &[&str]) -> Self {
        let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&ours, rustix::io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&ours).unwrap();
        pty::unlockpt(&ours).unwrap();
        let name = pty::ptsname(&ours, Vec::new())
            .unwrap()
            .into_string()
            .unwrap();
        let theirs = || File::options().read(true).write(true).open(&name).unwrap();
        let mut command = sandbox.command(&[args, &["--seed", "1"]].concat());
        command.env("TERM", kind).env("NO_COLOR", "1");
        let kata = command.stdin(theirs()).stdout(theirs()).spawn().unwrap();
        let mut terminal = Self {
            kata,
            ours: ours.into(),
        };
        terminal.until("> ");
        terminal
    }

    /// Waits for `words`, and gives everything up to their end.
    fn until(&mut self, words: &str) -> String {
        let (mut shown, mut byte) = (Vec::new(), [0]);
        while !shown.ends_with(words.as_bytes()) {
            let read = self.ours.read_exact(&mut byte);
            assert!(
                read.is_ok(),
                "no {words:?} in {}",
                String::from_utf8_lossy(&shown)
            );
            shown.extend(byte);
        }
        String::from_utf8_lossy(&shown).into()
    }

    /// On a thread of its own, since a long line is echoed while it is still being typed.
    fn press(&self, keys: &str) {
        let (mut ours, keys) = (self.ours.try_clone().unwrap(), keys.to_owned());
        std::thread::spawn(move || ours.write_all(keys.as_bytes()));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.kata.kill();
        let _ = self.kata.wait();
    }
}

#[rstest]
#[case::marked_as_a_paste(format!("\x1b[200~{PARAGRAPHS}\x1b[201~\r\r"), 14)]
#[case::pasted_as_if_typed(format!("{PARAGRAPHS}\r"), 14)]
#[case::ended_by_ctrl_d("modulo the size\r\x04".into(), 3)]
#[case::one_long_line(format!("{}modulo\r\r", "and so on ".repeat(450)), 1351)]
#[timeout(TEST_TIMEOUT)]
fn a_pitch_is_heard_whole(#[case] keys: String, #[case] words: u128) {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &["pitch", "wraparound"]);
    terminal.press(&keys);
    let page = terminal.until("Probe 1");
    assert_says(&page, "mentioned modulo");
    assert_says(
        &page,
        &format!("That is {}", fixtures::draw::counted(words, "word")),
    );
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn a_save_leaves_a_half_typed_line_and_the_arrows_edit_it() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &["mock", "--stages", "copy"]);
    terminal.press("toics");
    terminal.until("toics");
    let folder = format!("practice/mock/{}", sandbox.list("practice/mock")[0]);
    sandbox.write(&format!("{folder}/1-copy.rs"), reference("copy"));
    terminal.until("Saved, and it compiles.\r\n> toics");
    terminal.press("\x1b[D\x1b[D\x1b[Dp\r");
    terminal.until("You can ask any of these.");
    terminal.until("(quit).");
    terminal.until("> ");
    terminal.press("\x1b[A\r");
    terminal.until("You can ask any of these.");
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn the_terminal_is_put_back_when_a_sitting_ends_in_the_middle_of_a_line() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &["quiz"]);
    let echoes = |terminal: &Terminal| {
        tcgetattr(&terminal.ours)
            .unwrap()
            .local_modes
            .contains(LocalModes::ECHO)
    };
    assert!(!echoes(&terminal));
    let pid = rustix::process::Pid::from_child(&terminal.kata);
    rustix::process::kill_process(pid, rustix::process::Signal::INT).unwrap();
    terminal.until("\x1b[?2004l");
    assert!(terminal.kata.wait().unwrap().success());
    assert!(echoes(&terminal));
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn the_debrief_is_saved_when_the_terminal_is_closed() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &["mock"]);
    terminal.ours = File::open("/dev/null").unwrap();
    terminal.kata.wait().unwrap();
    let folder = &sandbox.list("practice/mock")[0];
    let debrief = sandbox.read(&format!("practice/mock/{folder}/debrief.txt"));
    assert_says(&debrief, "opening unfinished");
    assert_says(&sandbox.read("practice/history.jsonl"), r#""event":"mock""#);
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn a_line_that_is_typed_during_the_judging_answers_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &["mock", "--stages", "copy"]);
    let folder = format!("practice/mock/{}", sandbox.list("practice/mock")[0]);
    sandbox.write(&format!("{folder}/1-copy.rs"), reference("copy"));
    terminal.until("Saved, and it compiles.");
    terminal.press("done\rO(1)\r");
    assert_says(&terminal.until("(in big O)"), "so it is not your answer");
    terminal.press("O(mn)\r");
    terminal.until("Yes, O(mn).");
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn an_empty_line_ends_a_pitch_on_a_dumb_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::of_kind("dumb", &sandbox, &["pitch", "wraparound"]);
    terminal.press(&format!("{PARAGRAPHS}\r"));
    assert_says(&terminal.until("Probe 1"), "That is 14 words");
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn a_line_is_redrawn_when_the_window_is_narrowed() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &["pitch", "wraparound"]);
    let line = "I take each index modulo the size, and add the size first";
    terminal.press(line);
    terminal.until(line);
    let narrow = Winsize {
        ws_row: 24,
        ws_col: 40,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    tcsetwinsize(&terminal.ours, narrow).unwrap();
    terminal.until(&format!("> {line}"));
}
