//! The figures, each beside its target, as text or JSON.

use std::fmt;

use serde_json::{Value, json};

/// How many examples of a kind of problem are shown.
const EXAMPLES: usize = 5;

#[derive(Clone, Copy)]
pub enum Target {
    Under(f64),
    AtMost(f64),
    AtLeast(f64),
    Exactly(f64),
}

struct Figure {
    name: String,
    /// Not a number if there was nothing to measure, which meets no target.
    value: f64,
    target: Option<Target>,
}

#[derive(Default)]
pub struct Report(Vec<(String, Vec<Figure>)>);

/// The value that this share of the values doesn't exceed.
pub fn percentile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = (share * sorted.len() as f64).ceil() as usize;
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

impl Figure {
    fn is_met(&self) -> Option<bool> {
        Some(match self.target? {
            Target::Under(bound) => self.value < bound,
            Target::AtMost(bound) => self.value <= bound,
            Target::AtLeast(bound) => self.value >= bound,
            Target::Exactly(value) => self.value == value,
        })
    }
}

impl Report {
    /// Takes the figures that follow. Names end in their unit.
    pub fn section(&mut self, name: &str) {
        self.0.push((name.to_owned(), Vec::new()));
    }

    pub fn note(&mut self, name: &str, value: f64) {
        self.add(name, value, None);
    }

    pub fn judge(&mut self, name: &str, value: f64, target: Target) {
        self.add(name, value, Some(target));
    }

    /// A section for times, given in seconds. The target is for their 99th percentile.
    pub fn times(&mut self, name: &str, seconds: &[f64], target: Option<Target>) {
        self.section(name);
        self.note("count", seconds.len() as f64);
        self.note("p50_ms", 1000.0 * percentile(seconds, 0.5));
        self.add("p99_ms", 1000.0 * percentile(seconds, 0.99), target);
        self.note("max_ms", 1000.0 * percentile(seconds, 1.0));
    }

    /// Counts what shouldn't happen at all, and shows the first cases on standard error.
    pub fn problems(&mut self, name: &str, cases: &[String]) {
        cases.iter().take(EXAMPLES).for_each(|case| eprintln!("{name}: {case}"));
        self.judge(name, cases.len() as f64, Target::Exactly(0.0));
    }

    fn add(&mut self, name: &str, value: f64, target: Option<Target>) {
        let (_, figures) = self.0.last_mut().expect("a section");
        figures.push(Figure { name: name.to_owned(), value, target });
    }

    pub fn meets_all_targets(&self) -> bool {
        self.0.iter().flat_map(|(_, figures)| figures).all(|it| it.is_met() != Some(false))
    }

    pub fn json(&self) -> Value {
        let mut json = json!({ "meets_all_targets": self.meets_all_targets() });
        for (section, figures) in &self.0 {
            for figure @ Figure { name, value, target } in figures {
                let target = target.map(|target| target.to_string());
                json[section][name] =
                    json!({ "value": value, "target": target, "met": figure.is_met() });
            }
        }
        json
    }
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Target::Under(bound) => write!(f, "under {}", rounded(bound)),
            Target::AtMost(bound) => write!(f, "at most {}", rounded(bound)),
            Target::AtLeast(bound) => write!(f, "at least {}", rounded(bound)),
            Target::Exactly(value) => write!(f, "exactly {}", rounded(value)),
        }
    }
}

/// A section without targets takes one line.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (section, figures) in &self.0 {
            if figures.iter().all(|figure| figure.target.is_none()) {
                let all = figures.iter().map(|it| format!("{} {}", it.name, rounded(it.value)));
                writeln!(f, "{section}: {}", all.collect::<Vec<_>>().join(", "))?;
                continue;
            }
            writeln!(f, "{section}")?;
            for figure in figures {
                write!(f, "  {:28}{:>10}", figure.name, rounded(figure.value))?;
                match figure.target.zip(figure.is_met()) {
                    Some((target, true)) => writeln!(f, "   met     {target}")?,
                    Some((target, false)) => writeln!(f, "   MISSED  {target}")?,
                    None => writeln!(f)?,
                }
            }
        }
        Ok(())
    }
}
