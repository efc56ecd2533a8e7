//! All that is said in a sitting, kept for the learner to reread or to show.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Context;
use chrono::Local;
use fixtures::draw::{WIDTH, wrap};

use super::Sitting;
use crate::files::shown;

impl Sitting<'_> {
    pub(super) fn begin_a_transcript(&mut self, folder: &Path, title: &str) {
        let path = folder.join("transcript.txt");
        let file =
            File::create_new(&path).with_context(|| format!("cannot write {}", shown(&path)));
        self.transcript = self.or_note("there will be no transcript", file);
        let now = Local::now().format("%-d %B %Y, %H:%M");
        self.transcribe(&format!(
            "{title} on the Game of Life (LeetCode 289), {now}\n\
            The candidate's lines begin with >.\n"
        ));
    }

    /// Each line is written at once, since a terminal may be closed with no warning.
    pub(super) fn transcribe(&mut self, text: &str) {
        let text = format!("{}\n", anstream::adapter::strip_str(text));
        if let Some(mut file) = self.transcript.take() {
            let written = file.write_all(text.as_bytes()).map(|()| file);
            self.transcript = self.or_note("the transcript ends here", written.map_err(Into::into));
        }
    }

    pub(super) fn transcribe_a_reply(&mut self, prompt: &str, reply: &str) {
        if !matches!(prompt, "" | ">") {
            self.transcribe(prompt);
        }
        let lines = wrap(reply, WIDTH - 2).replace('\n', "\n> ");
        self.transcribe(format!("> {lines}").trim_end());
    }
}
