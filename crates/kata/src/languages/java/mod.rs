//! Java, run by the user's own JDK. `FrontEnd.java` compiles the file and
//! lists the methods in it, and `Harness.java` serves one to the judge.

mod jdk;

use std::path::Path;

use anyhow::Result;
use judge::{Diagnosis, Limits, Parameter, Profile, Signature, Wording};

use super::problems::FrontEnd;
use super::{Job, Language, OrVerdict, OwnMain, Product, Specimen, camel_case};
use jdk::Jdk;

pub(super) static JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    signs: &["[][]", " Set<", "(Set<", "Iterator<int"],
    comment: "//",
    masked: super::code::masked,
    reference_file: "languages/Solution.java",
    skeleton,
    glue: [
        "// Inside your class. If your coordinates are `int`, write int[] for long[].
static List<long[]> NAME(List<long[]> liveSIZES,\n        long generations) {
    COMMENTS
    throw new UnsupportedOperationException(\"not written yet\");
}",
        ", long rows, long cols",
    ],
    function: camel_case,
    build,
    own_main,
    profile: Profile {
        limits: Limits {
            glance: std::time::Duration::from_millis(800),
            exhaustive_area: 10,
            // About as many cells as the thin boards, so that it adds no wait.
            square_side: 400,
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

fn skeleton(signature: Signature) -> String {
    let (imports, result) = match signature.parameters[0] {
        Parameter::Cells | Parameter::Plane => (
            "import java.util.*;\n\nrecord Cell(long row, long col) {}\n\n",
            "Set<Cell>",
        ),
        Parameter::Stream => (
            "import java.util.*;\nimport java.util.function.*;\n\n",
            "void",
        ),
        _ => ("", "void"),
    };
    let function = camel_case(signature.function);
    let parameters: Vec<_> = signature.parameters.iter().map(declare).collect();
    let parameters = parameters.join(", ");
    format!(
        "{imports}class Solution {{
    public {result} {function}({parameters}) {{
        throw new UnsupportedOperationException(\"not written yet\");
    }}
}}
"
    )
}

fn declare(parameter: &Parameter) -> String {
    let java_type = match parameter {
        Parameter::Board => "int[][]",
        Parameter::Flags => "boolean[][]",
        Parameter::Cells | Parameter::Plane => "Set<Cell>",
        Parameter::Rows | Parameter::Cols | Parameter::Generations | Parameter::Workers => "long",
        Parameter::Born | Parameter::Survives => "int[]",
        Parameter::Stream => return "Iterator<int[]> rows, Consumer<int[]> write".into(),
    };
    format!("{java_type} {}", parameter.name())
}

/// Compiles the answer, and looks in it for `function`.
fn front_end(job: &Job<'_>, jdk: &Jdk, function: &str) -> Result<OrVerdict<FrontEnd>> {
    job.write("answer.txt", &job.source.text)?;
    let folder = job.source.path.as_ref().and_then(|path| path.parent());
    // As an argument, a name outside the code page of Windows would be garbled.
    job.write(
        "folder.txt",
        folder.and_then(Path::to_str).unwrap_or_default(),
    )?;
    let args = vec![job.kinds().join(",").into(), function.into()];
    Ok(FrontEnd::read(job, &jdk.front_end(job.folder, args)?))
}

fn build(job: &Job<'_>) -> Result<OrVerdict<Product>> {
    let jdk = Jdk::find(job)?;
    let found = front_end(job, &jdk, job.source.entry().unwrap_or(&job.function()))?;
    Ok(found.map(|found| Product {
        program: jdk.harness(
            job.folder,
            vec![job.kinds().join(","), job.source.name.clone()],
        ),
        functions: found.functions,
        toolchain: jdk.identity(),
        remarks: found.remarks,
    }))
}

fn own_main(job: &Job<'_>) -> Result<OrVerdict<Option<OwnMain>>> {
    let jdk = Jdk::find(job)?;
    let found = front_end(job, &jdk, "main")?;
    Ok(found.map(|found| found.arguments.last().map(|class| jdk.own_main(class))))
}
