//! Messages about the author's files. Checks add to one list and carry on, so that one run shows every
//! independent mistake.

use std::collections::BTreeSet;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use crate::source::{Sources, Span};

pub const MOST_SUGGESTIONS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    /// Absent when a whole file is at fault, which the message then names.
    pub span: Option<Span>,
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    /// A second place that has a part in the mistake, and what it is.
    pub related: Option<(Span, String)>,
}

impl Diagnostic {
    pub fn error(span: impl Into<Option<Span>>, message: impl Into<String>) -> Self {
        Self { span: span.into(), severity: Severity::Error, message: message.into(), help: None, related: None }
    }

    pub fn warning(span: impl Into<Option<Span>>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn related(self, span: Span, label: impl Into<String>) -> Self {
        Self { related: Some((span, label.into())), ..self }
    }

    /// Offers the known name that is closest to the written one or, if none is close, lists a few.
    pub fn suggest<S: AsRef<str>>(self, written: &str, known: impl IntoIterator<Item = S>) -> Self {
        const MOST_LISTED: usize = 12;
        /// Comparing two names takes the product of their lengths.
        const LONGEST_COMPARED: usize = 200;
        let known: BTreeSet<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let written = written.to_lowercase();
        let comparable = known.iter().filter(|name| name.len().max(written.len()) <= LONGEST_COMPARED);
        let distances = comparable.map(|name| (strsim::osa_distance(&written, &name.to_lowercase()), name));
        match distances.min() {
            Some((distance, name)) if distance <= written.chars().count().div_ceil(3) => {
                self.help(format!("did you mean `{name}`?"))
            }
            Some(_) if known.len() <= MOST_LISTED => {
                let names: Vec<_> = known.iter().map(|name| format!("`{name}`")).collect();
                self.help(format!("expected one of {}", names.join(", ")))
            }
            _ => self,
        }
    }

    fn render(&self, sources: &Sources) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let primary = self.span.map(|span| quote(sources, span, AnnotationKind::Primary, None));
        let related =
            self.related.as_ref().map(|(span, label)| quote(sources, *span, AnnotationKind::Context, Some(label)));
        let group = Group::with_title(level.primary_title(&self.message))
            .elements(primary.into_iter().flatten())
            .elements(related.into_iter().flatten())
            .elements(self.help.as_ref().map(|help| Level::HELP.message(help)));
        Renderer::plain().render(&[group])
    }
}

/// Pasted text brings characters that cannot be seen, or that look like others.
#[cfg(feature = "games")]
pub fn spelled(character: char) -> String {
    match character {
        ' '..='~' => format!("`{character}`"),
        _ if character.escape_debug().len() > 1 => format!("the character U+{:04X}", character as u32),
        _ => format!("`{character}` (U+{:04X})", character as u32),
    }
}

/// The position of a span, and the line on which it begins with the span marked.
fn quote<'a>(sources: &'a Sources, span: Span, kind: AnnotationKind, label: Option<&'a str>) -> Vec<Element<'a>> {
    /// More than a message shows on either side of its place. A whole game may be written on one line.
    const MARGIN: usize = 400;
    let source = sources.get(span.file);
    let (number, at) = (source.line_of(span.start), span.start as usize);
    let line = source.line_range(number);
    let [start, end] = [line.start.max(at.saturating_sub(MARGIN)), line.end.min(at + MARGIN)]
        .map(|offset| source.text.floor_char_boundary(offset));
    let text = source.text[start..end].trim_end_matches(['\r', '\n']);
    let within = |offset: u32| text.floor_char_boundary((offset as usize).saturating_sub(start));
    let mark = kind.span(within(span.start)..within(span.end)).label(label);
    let (path, snippet) = (source.path.to_string_lossy(), Snippet::source(text).line_start(number).annotation(mark));
    if start == line.start {
        return vec![snippet.path(path).into()];
    }
    // A snippet would count the column from its own start.
    vec![Origin::path(path).line(number).char_column(source.column_of(span.start)).into(), snippet.into()]
}

/// The messages of one run, in the order of their positions. Text that is used many times, such as a kit
/// piece, reports each of its mistakes once.
#[derive(Debug, Default)]
pub struct Diagnostics {
    found: BTreeSet<Diagnostic>,
    failed: bool,
}

impl Diagnostics {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.failed |= diagnostic.severity == Severity::Error;
        if diagnostic.help.is_some() || !self.has_reported(&diagnostic) {
            self.found.insert(diagnostic);
        }
    }

    /// As [`Diagnostic::suggest`]. Each suggestion reads every name, so only the first mistakes of a run get one.
    pub fn suggest<S: AsRef<str>>(
        &self,
        mistake: Diagnostic,
        written: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Diagnostic {
        let is_worth_it = self.found.len() < MOST_SUGGESTIONS && !self.has_reported(&mistake);
        if is_worth_it { mistake.suggest(written, known) } else { mistake }
    }

    /// Whether the same thing has been said of the same place, with whatever help.
    fn has_reported(&self, diagnostic: &Diagnostic) -> bool {
        let is_same = |next: &Diagnostic| (next.span, &next.message) == (diagnostic.span, &diagnostic.message);
        self.found.range(diagnostic..).next().is_some_and(is_same)
    }

    pub fn has_errors(&self) -> bool {
        self.failed
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.found.iter()
    }

    /// All messages as a person reads them, each with its source line.
    pub fn render(&self, sources: &Sources) -> String {
        self.iter().map(|diagnostic| diagnostic.render(sources) + "\n\n").collect()
    }
}
