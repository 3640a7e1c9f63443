//! The log on standard error, as text or as one JSON object a line.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::OnceLock;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

static FORMAT: OnceLock<Format> = OnceLock::new();

/// Only our own lines are logged: those of the libraries can quote messages and tokens.
pub fn start(level: LevelFilter, format: Format) {
    if FORMAT.set(format).is_err() {
        return;
    }
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr).with_target(false);
    // A log that can't be written, as on a full disk, would else be reported with a panic.
    let lines = lines.log_internal_errors(false);
    let lines = match format {
        Format::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
        Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    let ours = Targets::new().with_target("mecatol", level);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

/// Docker and the journal mix standard output into the log, so there the link is JSON too.
pub fn invite(link: &str) {
    match FORMAT.get() {
        Some(Format::Json) => tracing::info!(link, "invite the bot to a server with this link"),
        _ => drop(writeln!(stdout(), "Invite the bot to a server with this link:\n{link}")),
    }
}

/// Says why the program ends.
pub fn fatal(error: &anyhow::Error) {
    match FORMAT.get() {
        Some(Format::Json) => tracing::error!(%error, "can't go on"),
        // If this can't be written, there is nowhere left to say so.
        _ => drop(writeln!(stderr(), "mecatol: {error}")),
    }
}
