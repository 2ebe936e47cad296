//! The bar that long work shows on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It leaves no trace once it is dropped.
pub fn bar(what: &str, length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(what.to_owned()).with_finish(ProgressFinish::AndClear)
}
