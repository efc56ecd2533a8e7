//! Java, run by the user's own JDK. `FrontEnd.java` finds the answer in the
//! file and compiles it, and `Harness.java` serves it.

use std::env;
use std::ffi::OsString;

use anyhow::{Context, Result, ensure};
use judge::{Diagnosis, Limits, Profile, Wording};

use super::problems::FrontEnd;
use super::tool::Tool;
use super::{Entry, Job, Language, Product, ProductOrVerdict, Specimen, cache};

pub(super) static JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    signs: &["[][]", " Set<", "(Set<", "Iterator<int"],
    comment: "//",
    reference_file: "languages/Solution.java",
    skeleton: |signature| Some(skeleton(Entry::of(signature))),
    glue: |signature| skeleton(Entry::of(signature)),
    function: super::camel_case,
    build,
    profile: Profile {
        limits: Limits {
            glance: std::time::Duration::from_millis(800),
            exhaustive_area: 10,
            // Narrow, since a record's hash is 31 x row + col, and wider rows collide.
            crowd: (1024, 28),
            slack: 4096,
            is_native: false,
            ..Profile::RUST.limits
        },
        wording: Wording {
            fault: Diagnosis::Exception,
            faults: "throws an exception",
            faulted: "threw an exception",
            placeholder: "an UnsupportedOperationException",
            stack_overflow: None,
            shallow_copy: "Note that `board.clone()` and `Arrays.copyOf(board, m)` share their rows.",
            lost_result: "Note that `board = next` changes only a local variable, and not the caller's array.",
            hidden_copy: "",
            negative_index: "",
            shared_rows: Some(
                "`Arrays.fill(next, new int[n])` makes one row, and refers to it m times.",
            ),
            end_of_range: None,
        },
    },
    controls: &[],
    specimen: Specimen {
        code: include_str!("Specimen.java"),
        bugs: &[
            ("board[i].clone()", "board[i]", Diagnosis::Overwrites),
            ("+= old[r][c]", "+= board[r][c]", Diagnosis::Overwrites),
            (
                "r != i || c != j",
                "r != i && c != j",
                Diagnosis::WrongNeighbours,
            ),
            (
                "Math.max(0, i - 1)",
                "Math.max(1, i - 1)",
                Diagnosis::Border,
            ),
            (
                "c < Math.min(n, j + 2)",
                "c <= Math.min(n, j + 1)",
                Diagnosis::Exception,
            ),
            ("count += ", "count = ", Diagnosis::AllDie),
            ("count == 3 ||", "count >= 3 ||", Diagnosis::WrongRule),
        ],
    },
};

/// A small machine that starts soon, and leaves nothing in the temporary folder.
const QUICK: [&str; 4] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xshare:auto",
];
/// With these, what is in use after a collection is exactly what is held.
const EXACT: [&str; 3] = [
    "-XX:MarkSweepDeadRatio=0",
    "-XX:MarkSweepAlwaysCompactCount=1",
    "-Xmx400m",
];

fn skeleton(entry: Entry) -> String {
    let cell = "import java.util.*;\n\nrecord Cell(long row, long col) {}\n\n";
    let (before, signature) = match entry {
        Entry::Sparse => (cell, "Set<Cell> step(Set<Cell> live, long rows, long cols)"),
        Entry::Infinite => (cell, "Set<Cell> step(Set<Cell> live)"),
        Entry::Rolling => ("", "void gameOfLife(boolean[][] board)"),
        Entry::Rules => (
            "",
            "void gameOfLife(int[][] board, int[] born, int[] survives)",
        ),
        Entry::Settle => ("", "void advance(int[][] board, long generations)"),
        _ => ("", "void gameOfLife(int[][] board)"),
    };
    let body = "throw new UnsupportedOperationException(\"not written yet\");";
    format!("{before}class Solution {{\n    public {signature} {{\n        {body}\n    }}\n}}\n")
}

fn build(job: &Job<'_>) -> Result<ProductOrVerdict> {
    let missing = "judging Java needs a JDK, 17 or later, on your PATH. Install one from https://adoptium.net";
    let java = Tool::find("JAVA", &["java"], missing);
    let version = java.run_to(
        "give its version",
        job.folder,
        &[&QUICK[..], &["-version"]].concat(),
    );
    let version = version.context(missing)?;
    let major = version
        .split("version \"")
        .nth(1)
        .and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
    ensure!(
        major.and_then(|major| major.parse().ok()) >= Some(17_u32),
        "your Java is too old: {missing}"
    );

    let files = [
        ("FrontEnd.java", include_str!("FrontEnd.java")),
        ("Harness.java", include_str!("Harness.java")),
        ("Meter.java", include_str!("Meter.java")),
    ];
    let support = cache::folder(&version, &files, job.folder, |folder| {
        // The compiler inside this same `java`, and strings joined without a slow start.
        let javac = [
            "-m",
            "jdk.compiler/com.sun.tools.javac.Main",
            "-XDstringConcat=inline",
            "-d",
            ".",
        ];
        let args = [&QUICK[..], &javac, &files.map(|(name, _)| name)].concat();
        java.run_to("build the judge", folder, &args)
            .context(missing)
            .map(drop)
    })?;

    job.write("answer.txt", &job.source.text)?;
    let class_path = env::join_paths([support, job.folder.join("classes")])?;
    let start = |class: &str, options: &[&str]| -> Vec<OsString> {
        let options = QUICK.iter().chain(options).map(Into::into);
        options
            .chain([
                "-cp".into(),
                class_path.clone(),
                class.into(),
                job.entry.name().into(),
            ])
            .collect()
    };
    let args = [
        start("KataFrontEnd", &[]),
        vec![job.entry.function().into()],
    ]
    .concat();
    let FrontEnd { arguments, remarks } =
        match FrontEnd::read(job, &java.run_to("compile your answer", job.folder, &args)?) {
            Ok(found) => found,
            Err(verdict) => return Ok(Err(verdict)),
        };
    let own = arguments.iter().chain([&job.source.name]).map(Into::into);
    let args = start("KataHarness", &EXACT).into_iter().chain(own);
    let program = java.as_program(job.folder, args.collect());
    Ok(Ok(Product {
        program,
        toolchain: version,
        remarks,
    }))
}
