//! Starting Java, with our own classes built once and kept in the cache.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use judge::Program;

use crate::languages::tool::Tool;
use crate::languages::{Job, OwnMain, Purpose, cache};

const MISSING: &str =
    "judging Java needs a JDK, 17 or later, on your PATH. Install one from https://adoptium.net";
const JAR: &str = "kata.jar";
/// The compiler's classes, ready to be mapped into memory. It starts much sooner so.
const ARCHIVE: &str = "kata.jsa";

const FILES: &[(&str, &str)] = files!(
    "Adapter.java",
    "Arguments.java",
    "Beside.java",
    "CellType.java",
    "Cells.java",
    "Choice.java",
    "Classes.java",
    "Design.java",
    "Footprint.java",
    "FrontEnd.java",
    "GridAdapter.java",
    "Harness.java",
    "Javac.java",
    "MANIFEST.MF",
    "Meter.java",
    "OwnMain.java",
    "Pair.java",
    "Rehearsal.java",
    "Request.java",
    "SetAdapter.java",
    "SourceFile.java",
    "StreamAdapter.java",
    "Target.java",
    "Ticks.java",
    "Types.java"
);

const OPTIONS: &[&str] = &[
    // Start soon, say nothing, and leave nothing in the temporary folder.
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    // With these, what is in use after a collection is exactly what is held.
    "-XX:+UseSerialGC",
    "-XX:MarkSweepDeadRatio=0",
    "-XX:MarkSweepAlwaysCompactCount=1",
    "-Xmx400m",
    // Garbage is cheapest in a young generation that fits in the cache.
    "-Xms64m",
    "-Xmn16m",
    // JAVA_TOOL_OPTIONS may have chosen otherwise. Not every Java has every collector.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:-UseG1GC",
    "-XX:-UseParallelGC",
    "-XX:-UseShenandoahGC",
    "-XX:-UseZGC",
    "-XX:-DisableExplicitGC",
    // Otherwise Java reserves over a gigabyte of addresses, which `ulimit -v` may refuse.
    "-XX:CompressedClassSpaceSize=64m",
];

pub(super) struct Jdk {
    java: Tool,
    version: String,
    /// The folder that holds the jar and the archive.
    support: PathBuf,
    purpose: Purpose,
}

impl Jdk {
    pub(super) fn find(job: &Job<'_>) -> Result<Self> {
        let java = Tool::find("JAVA", &["java"], MISSING);
        // Unlike `-version`, this starts no virtual machine.
        let ran = java.run(job.folder, &["-Xinternalversion"])?;
        // macOS has a `java` even with no JDK.
        let version = ran.output;
        if !ran.succeeded {
            return Err(java.failure("give its version", &version).context(MISSING));
        }
        let answer = [
            ("answer.txt", super::JAVA.specimen.code),
            ("folder.txt", ""),
        ];
        let files = [FILES, &answer].concat();
        let support = cache::folder(job, (&version, OPTIONS), &files, |support| {
            prepare(&java, support, job.uses_the_cache)
        })?;
        if spelt(&support) != support {
            for name in [JAR, ARCHIVE]
                .into_iter()
                .filter(|name| support.join(name).exists())
            {
                let mut original = File::open(support.join(name))?;
                let mut copy = File::create(job.folder.join(name))?;
                io::copy(&mut original, &mut copy)?;
                // The archive knows its jar by this.
                copy.set_modified(original.metadata()?.modified()?)?;
            }
        }
        Ok(Self {
            java,
            version,
            support,
            purpose: job.purpose,
        })
    }

    /// Changes whenever Java or one of our classes does.
    pub(super) fn identity(&self) -> String {
        format!("{} {}", self.version, self.support.display())
    }

    /// Runs the front end in `folder`, and gives what it printed.
    pub(super) fn front_end(&self, folder: &Path, args: Vec<OsString>) -> Result<String> {
        let mut command = start(spelt(&self.support), "-XX:SharedArchiveFile=", "-cp");
        command.push("lifekata.FrontEnd".into());
        command.extend(args);
        self.java.run_to("compile your answer", folder, &command)
    }

    pub(super) fn own_main(self, class: &str) -> OwnMain {
        let mut args = start(spelt(&self.support), "-XX:SharedArchiveFile=", "-cp");
        args.extend(["lifekata.OwnMain".into(), class.into()]);
        OwnMain {
            tool: self.java,
            args,
            file_name: Some("KataAnswer.java"),
        }
    }

    pub(super) fn harness(&self, folder: &Path, args: Vec<String>) -> Program {
        // It runs one folder further down.
        let support = Path::new("..").join(spelt(&self.support));
        let mut command = start(&support, "-XX:SharedArchiveFile=", "-jar");
        if self.purpose == Purpose::Racing {
            // Each run then compiles its methods at the same points, however busy the machine is.
            command.insert(0, "-Xbatch".into());
        }
        command.extend(args.into_iter().map(Into::into));
        self.java.as_program(folder, command)
    }
}

/// Where Java is told that the jar and the archive are. It may be unable to read
/// an argument that is not ASCII, and then it gets copies in its working folder.
fn spelt(support: &Path) -> &Path {
    match support.as_os_str().is_ascii() {
        true => support,
        false => Path::new(""),
    }
}

/// Our options, then the archive and the jar in `support`, each after its flag.
fn start(support: &Path, archive_flag: &str, jar_flag: &str) -> Vec<OsString> {
    let mut archive = OsString::from(archive_flag);
    archive.push(support.join(ARCHIVE));
    let mut command: Vec<OsString> = OPTIONS.iter().map(Into::into).collect();
    command.extend([archive, jar_flag.into(), support.join(JAR).into()]);
    command
}

/// Makes the jar and the archive, with the tools inside this same `java`.
fn prepare(java: &Tool, support: &Path, wants_speed: bool) -> Result<()> {
    // Without our options, which an old Java would refuse before it gave its version.
    let version = java.run_to(
        "start",
        support,
        &["-Xmx64m", "-XX:MaxMetaspaceSize=64m", "-version"],
    )?;
    let major = version.split("version \"").nth(1).unwrap_or_default();
    let major = major.split(|c: char| !c.is_ascii_digit()).next();
    let major: u32 = major.and_then(|major| major.parse().ok()).unwrap_or(0);
    ensure!(major >= 17, "your Java is too old: {MISSING}");

    let mut javac = vec!["-m", "jdk.compiler/com.sun.tools.javac.Main"];
    javac.extend(["-XDstringConcat=inline", "-d", "classes"]);
    let names = FILES.iter().map(|(name, _)| *name);
    javac.extend(names.filter(|name| name.ends_with(".java")));
    let compiled = java.run(support, &[OPTIONS, &javac].concat())?;
    if !compiled.succeeded {
        let has_no_compiler = compiled.output.contains("jdk.compiler not found");
        ensure!(!has_no_compiler, "your Java has no compiler: {MISSING}");
        return Err(java.failure("build the judge", &compiled.output));
    }

    let mut jar = vec!["-m", "jdk.jartool/sun.tools.jar.Main"];
    jar.extend(["cfm0", JAR, "MANIFEST.MF", "-C", "classes", "."]);
    java.run_to("build the judge", support, &[OPTIONS, &jar].concat())?;

    // Some builds of Java cannot write an archive, and work as well without one.
    let mut rehearsal = start(spelt(support), "-XX:ArchiveClassesAtExit=", "-cp");
    rehearsal.push("lifekata.Rehearsal".into());
    if wants_speed {
        java.run(support, &rehearsal)?;
    }
    Ok(())
}
