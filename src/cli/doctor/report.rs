//! The doctor's findings, printed as they are made.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::ensure;

use crate::text::markup;

/// How many of a long list are named.
const NAMED: usize = 20;

#[derive(Default)]
pub struct Report {
    failures: usize,
    warnings: usize,
}

impl Report {
    pub fn ok(&mut self, topic: &str, finding: impl Display) {
        print("ok", topic, finding);
    }

    pub fn skip(&mut self, topic: &str, reason: impl Display) {
        print("skip", topic, reason);
    }

    pub fn warn(&mut self, topic: &str, finding: impl Display, remedy: impl Display) {
        self.warnings += 1;
        print("WARN", topic, format_args!("{finding}\nFix: {remedy}"));
    }

    pub fn fail(&mut self, topic: &str, finding: impl Display, remedy: impl Display) {
        self.error(topic, format_args!("{finding}\nFix: {remedy}"));
    }

    /// For an error that names its own remedy.
    pub fn error(&mut self, topic: &str, error: impl Display) {
        self.failures += 1;
        print("FAIL", topic, error);
    }

    pub fn conclude(self) -> anyhow::Result<()> {
        let warnings = counted(self.warnings, "warning");
        ensure!(self.failures == 0, "{} failed, with {warnings}", counted(self.failures, "check"));
        // The exit code is the verdict, whether or not anyone still reads this.
        let _ = writeln!(io::stdout(), "\nNo check failed, with {warnings}.");
        Ok(())
    }
}

fn print(mark: &str, topic: &str, text: impl Display) {
    let mut head = format!("{mark:<6}{topic}");
    for line in text.to_string().lines() {
        // A server's name must not steer the terminal. A closed pipe doesn't end the checks.
        let _ = writeln!(io::stdout(), "{head:<21}{}", markup::visible(line));
        head.clear();
    }
}

/// As in "1 game" and "2 games".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few, and how many more there are.
pub fn listed(items: &[impl Display], separator: &str) -> String {
    let mut named: Vec<String> = items.iter().take(NAMED).map(ToString::to_string).collect();
    if items.len() > NAMED {
        named.push(format!("and {} more", items.len() - NAMED));
    }
    named.join(separator)
}
