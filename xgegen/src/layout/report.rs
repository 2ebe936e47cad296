//! The ways in which laying out reports a mistake without causing others.

use crate::diagnostics::{Diagnostic, Diagnostics, Severity};
use crate::source::Span;
use crate::xml::{Element, LostNames, Text};

pub struct Report<'a> {
    pub diagnostics: &'a mut Diagnostics,
    pub lost: LostNames,
}

impl Report<'_> {
    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.add(Diagnostic::error(span, message));
    }

    /// Reports why an element is left out, so that uses of the names in it are not reported too.
    pub fn leave_out(&mut self, element: &Element, mistake: Diagnostic) {
        self.lose(element, &mistake);
        self.diagnostics.add(mistake);
    }

    fn lose(&mut self, element: &Element, cause: &Diagnostic) {
        if let Some(name) = element.name() {
            self.lost.add(name, cause);
        }
        element.children.iter().for_each(|child| self.lose(child, cause));
    }

    /// The mistake that an element lacks something. A damaged one may lack it only because of a mistake that
    /// has been reported, so one of those stands in.
    pub fn lack(&self, element: &Element, mistake: Diagnostic) -> Diagnostic {
        self.any_reported().filter(|_| element.damaged).unwrap_or(mistake)
    }

    /// Notes that nothing is left under a name, after the reasons have been reported.
    pub fn lose_name(&mut self, name: &str) {
        if let Some(cause) = self.any_reported() {
            self.lost.add(name.rsplit('.').next().unwrap_or(name), &cause);
        }
    }

    fn any_reported(&self) -> Option<Diagnostic> {
        self.diagnostics.iter().find(|known| known.severity == Severity::Error).cloned()
    }

    pub fn unknown<'a>(&self, what: &str, name: &Text, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
        self.lost.cause(name).unwrap_or_else(|| {
            self.diagnostics.suggest(Diagnostic::error(name.span, format!("no {what} is named `{name}`")), name, known)
        })
    }
}

pub fn twice(what: &str, name: &Text, first: Span) -> Diagnostic {
    Diagnostic::error(name.span, format!("two {what} are named `{name}`")).related(first, "the first")
}

/// Dots join the parts of a full name.
pub fn refuse_dot(element: &Element) -> Result<(), Diagnostic> {
    let Some(name) = element.attribute("name").filter(|name| name.is_empty() || name.contains('.')) else {
        return Ok(());
    };
    let tag = element.tag;
    let fault = if name.is_empty() { "be empty" } else { "have a dot in it" };
    let mistake = Diagnostic::error(name.span, format!("the name of this `<{tag}>` cannot {fault}"));
    let is_numbered = name.rsplit_once('.').is_some_and(|(_, last)| last.parse::<u32>().is_ok());
    Err(if is_numbered { mistake.help("to take or change one member, give it a `name`") } else { mistake })
}
