//! Running a harness within limits, and reading its replies.

mod asker;
mod group;
mod profile;
mod program;
mod record;
mod reply;
mod request;
mod watch;

pub(crate) use asker::{Asker, Mode, Run, together};
pub use profile::{Limits, Profile};
pub use program::Program;
pub(crate) use record::Record;
pub(crate) use reply::plain;
pub use request::Reading;
pub use watch::Watch;
