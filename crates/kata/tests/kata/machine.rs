//! When the machine lets us down: it is never the learner's fault, and nothing
//! is left running.

use rstest::rstest;

use crate::sandbox::*;

fn with_a_right_attempt() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy"]);
    sandbox.write("practice/copy.rs", reference("copy"));
    sandbox
}

#[cfg(unix)]
fn script(sandbox: &Sandbox, text: &str) -> std::path::PathBuf {
    // Written by a shell, since a file that this process has open cannot be run.
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", "cat > tool && chmod +x tool"])
        .current_dir(sandbox.path(""));
    Ran::from(shell, &format!("#!/bin/sh\n{text}\n")).exits(0);
    sandbox.path("tool")
}

#[cfg(unix)]
#[rstest]
#[case::no_compiler_at_all("RUSTC", "rust", "true", "is not a Rust compiler")]
#[case::a_broken_one(
    "RUSTC",
    "rust",
    "echo no default toolchain; exit 1",
    "no default toolchain"
)]
#[case::a_full_disk(
    "RUSTC",
    "rust",
    r#"[ "$1" = -vV ] && echo release: 1 && exit; echo No space left; exit 1"#,
    "No space left"
)]
#[case::an_old_java(
    "JAVA",
    "java",
    r#"case "$*" in *UseZGC*) echo Unknown option; exit 1; esac; echo 'openjdk version "11.0.2"'"#,
    "your Java is too old"
)]
#[case::the_stub_of_macos(
    "JAVA",
    "java",
    "echo Unable to locate a Java Runtime; exit 1",
    "needs a JDK"
)]
#[case::an_old_cpp("CXX", "cpp", r#"[ "$1" = --version ]"#, "C++17 or later")]
#[case::one_for_msvc("CXX", "cpp", r#"[ "$1" = --version ]"#, "MinGW-w64 GCC from MSYS2")]
fn a_bad_toolchain_is_named_and_not_recorded(
    #[case] variable: &str,
    #[case] language: &str,
    #[case] tool: &str,
    #[case] words: &str,
) {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy", "--lang", language]);
    for args in [["check"], ["mock"]] {
        let mut command = sandbox.command(&args);
        command.env(variable, script(&sandbox, tool));
        assert_says(&Ran::from(command, "").exits(2).err, words);
    }
    assert_eq!(sandbox.read("practice/history.jsonl").lines().count(), 1);
}

#[rstest]
#[case("PYTHON", "python", "Python 3.9 or later")]
#[case("JAVA", "java", "a JDK, 17 or later")]
#[case("CXX", "cpp", "`g++` or `clang++`")]
fn a_missing_toolchain_says_what_to_install(
    #[case] variable: &str,
    #[case] language: &str,
    #[case] words: &str,
) {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy", "--lang", language]);
    let mut command = sandbox.command(&["check"]);
    command.env(variable, sandbox.path("nothing"));
    assert_says(&Ran::from(command, "").exits(2).err, words);
}

#[cfg(unix)]
#[test]
fn a_tool_has_its_own_folder_first_on_the_path_and_no_nano_zone() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy", "--lang", "cpp"]);
    script(
        &sandbox,
        r#"[ "${PATH%%:*}/tool" = "$0" ] && echo first, zone $MallocNanoZone; exit 1"#,
    );
    let mut command = sandbox.command(&["check"]);
    let path = format!(
        "/usr/bin:{}",
        sandbox.path("").components().as_path().display()
    );
    command.env("CXX", "tool").env("PATH", path);
    assert_says(&Ran::from(command, "").exits(2).err, "first, zone 0");
}

#[cfg(unix)]
#[test]
fn no_compiler_outlives_kata() {
    let sandbox = with_a_right_attempt();
    let pulse = sandbox.path("pulse");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pulse)
            .status()
            .unwrap()
            .success()
    );
    let mut command = sandbox.command(&["check"]);
    // As a compiler's driver does, it leaves the work to a child of its own.
    command.env(
        "RUSTC",
        script(&sandbox, &format!("sleep 1000 > {pulse:?} & wait")),
    );
    let kata = Conversation::start(command);
    let mut pulse = std::fs::File::open(pulse).unwrap();
    kata.signal("KILL");
    let closed = std::thread::spawn(move || std::io::copy(&mut pulse, &mut std::io::sink()));
    eventually(|| closed.is_finished());
}

#[test]
fn what_a_kill_left_behind_is_cleared_later() {
    let sandbox = with_a_right_attempt();
    for name in [
        "tmp/kata-scratch-old/lock",
        "tmp/kata-scratch-new/lock",
        "practice/.kata-draft-old",
    ] {
        sandbox.write(name, "");
        let file = std::fs::File::options()
            .write(true)
            .open(sandbox.path(name))
            .unwrap();
        if name.contains("old") {
            file.set_modified(std::time::SystemTime::UNIX_EPOCH)
                .unwrap();
        }
    }
    let mut command = sandbox.command(&["check"]);
    command.envs(["TMPDIR", "TMP"].map(|name| (name, sandbox.path("tmp"))));
    Ran::from(command, "").exits(0);
    sandbox.out(&["start", "bit"]);
    assert_eq!(sandbox.list("tmp"), ["kata-scratch-new"]);
    assert!(!sandbox.path("practice/.kata-draft-old").exists());
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_record() {
    let sandbox = with_a_right_attempt();
    // Unlike permissions, this stops an administrator too.
    std::fs::remove_file(sandbox.path("practice/.lock")).unwrap();
    sandbox.write("practice/.lock/in-the-way", "");
    for (args, words) in [
        (&["check"][..], "PASSED"),
        (&["hint"], "Hint 1 of 3"),
        (&["solution", "copy"], "pub fn game_of_life"),
    ] {
        let ran = sandbox.run(args).exits(0);
        assert_says(&ran.out, words);
        assert!(
            ran.err.contains("not recorded") && ran.err.contains(".lock"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn watching_survives_an_unreadable_save_and_a_lost_temporary_folder() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "sentinel"]);
    let mut command = sandbox.command(&["check", "--watch"]);
    command.envs(["TMPDIR", "TMP"].map(|name| (name, sandbox.path("tmp"))));
    command.stderr(std::fs::File::create(sandbox.path("notes")).unwrap());
    let mut kata = Conversation::start(command);
    eventually(|| sandbox.read("notes").contains("Watching"));
    std::fs::remove_dir_all(sandbox.path("tmp")).unwrap();
    sandbox.write("practice/sentinel.rs", b"// caf\xe9");
    eventually(|| sandbox.read("notes").contains("not UTF-8"));
    sandbox.write("practice/sentinel.rs", misses_dying());
    kata.until("FAILED: misses-dying");
}

#[cfg(unix)]
#[test]
fn nohup_is_respected() {
    let sandbox = Sandbox::new();
    let mut command = std::process::Command::new("nohup");
    command
        .args([env!("CARGO_BIN_EXE_kata"), "quiz", "copy", "--seed", "1"])
        .current_dir(sandbox.path(""));
    let mut kata = Conversation::start(command);
    kata.until("Question 1");
    kata.signal("HUP");
    // A probe that is skipped is followed by a smaller one.
    ["skip", "skip"]
        .into_iter()
        .for_each(|line| kata.type_line(line));
    kata.until("Question 2");
}

#[cfg(unix)]
mod in_a_terminal {
    use std::fs::File;
    use std::io::{Read, Write};
    use std::process::Child;

    use rustix::pty::{self, OpenptFlags};

    use crate::sandbox::*;

    /// An animation, and our end of the terminal that it is playing in.
    fn animation(sandbox: &Sandbox) -> (Child, File) {
        let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&ours, rustix::io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&ours)
            .and_then(|()| pty::unlockpt(&ours))
            .unwrap();
        let name = pty::ptsname(&ours, Vec::new())
            .unwrap()
            .into_string()
            .unwrap();
        let theirs = || File::options().read(true).write(true).open(&name).unwrap();
        let mut command = sandbox.command(&["run", "glider", "--animate"]);
        (
            command
                .stdin(theirs())
                .stdout(theirs())
                .stderr(theirs())
                .spawn()
                .unwrap(),
            ours.into(),
        )
    }

    fn until(terminal: &mut File, words: &str) {
        let (mut shown, mut chunk) = (String::new(), [0; 4096]);
        while !shown.contains(words) {
            let length = terminal.read(&mut chunk).unwrap();
            assert!(length > 0, "no {words:?} in {shown}");
            shown += &String::from_utf8_lossy(&chunk[..length]);
        }
    }

    #[rstest::rstest]
    #[timeout(fixtures::TEST_TIMEOUT)]
    fn it_plays_pauses_and_gives_the_screen_back() {
        let sandbox = Sandbox::new();
        let (mut kata, mut terminal) = animation(&sandbox);
        for (words, key) in [
            ("generation 2   5 live cells", " "),
            ("paused", "q"),
            ("\x1b[?1049l", ""),
        ] {
            until(&mut terminal, words);
            terminal.write_all(key.as_bytes()).unwrap();
        }
        std::thread::spawn(move || std::io::copy(&mut terminal, &mut std::io::sink()));
        assert!(kata.wait().unwrap().success());
    }

    #[rstest::rstest]
    #[timeout(fixtures::TEST_TIMEOUT)]
    fn it_ends_when_the_terminal_is_closed() {
        let sandbox = Sandbox::new();
        let (mut kata, mut terminal) = animation(&sandbox);
        until(&mut terminal, "generation");
        terminal.write_all(b" ").unwrap();
        until(&mut terminal, "paused");
        drop(terminal);
        assert!(kata.wait().unwrap().code().is_some());
    }
}

#[cfg(unix)]
#[test]
fn nothing_that_an_answer_starts_outlives_its_verdict() {
    let sandbox = Sandbox::new();
    let pulse = sandbox.path("pulse");
    let made = std::process::Command::new("mkfifo").arg(&pulse).status();
    assert!(made.unwrap().success());
    let answer = format!(
        r#"pub fn game_of_life(_: &mut Vec<Vec<i32>>) {{
            let pulse = std::fs::File::options().read(true).write(true).open({pulse:?}).unwrap();
            std::process::Command::new("sleep").arg("1000").stdout(pulse).spawn().unwrap();
            std::process::exit(1);
        }}"#
    );
    sandbox.write("a.rs", answer);
    let closed = std::thread::spawn(move || std::fs::read(pulse));
    assert_eq!(
        sandbox.json(&["check", "copy", "a.rs"])["diagnosis"],
        "crash"
    );
    eventually(|| closed.is_finished());
}
