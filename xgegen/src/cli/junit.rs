//! The report of `xgegen compare --junit`, in the XML that CI services read.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Error, Result, ensure};
use minijinja::context;
use xgegen_runtime::play;
use xgegen_templates as templates;

use crate::print::{template, xml_text};

/// The comparison of one game.
pub struct Case<'a> {
    pub game: &'a Path,
    pub time: Duration,
    pub outcome: Outcome,
    /// What was printed about it.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Agreed,
    Differed,
    /// It could not be loaded, compiled or played.
    Broke,
}

/// `--junit games/*.xml` is an easy slip, and would cost the author a game.
pub fn refuse_other_file(file: &Path) -> Result<()> {
    let is_report = |text: String| text.is_empty() || text.contains("<testsuite");
    ensure!(
        !file.is_file() || fs::read_to_string(file).is_ok_and(is_report),
        "{} is in the way, and is not a JUnit report; name another file",
        file.display()
    );
    Ok(())
}

pub fn write(file: &Path, cases: &[Case]) -> Result<()> {
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
    let count = |outcome| cases.iter().filter(|case| case.outcome == outcome).count();
    let listed = cases.iter().map(|case| {
        let fault = match case.outcome {
            Outcome::Agreed => None,
            Outcome::Differed => Some("failure"),
            Outcome::Broke => Some("error"),
        };
        context! {
            game => xml_text(&case.game.to_string_lossy()),
            time => seconds(case.time),
            summary => xml_text(case.text.lines().next().unwrap_or_default()),
            lines => case.text.lines().map(xml_text).collect::<Vec<_>>(),
            fault,
        }
    });
    let values = context! {
        cases => listed.collect::<Vec<_>>(),
        failures => count(Outcome::Differed),
        errors => count(Outcome::Broke),
        time => seconds(cases.iter().map(|case| case.time).sum()),
    };
    // If the folder cannot be made, writing the file says so.
    file.parent().map(fs::create_dir_all);
    play::write_whole(file, template(templates::JUNIT_REPORT, &values).as_bytes()).map_err(Error::msg)
}
