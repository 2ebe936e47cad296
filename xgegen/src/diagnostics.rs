//! Messages about the author's files. Checks add to one list and carry on, so that one run shows every
//! independent mistake.

use std::collections::BTreeSet;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use crate::source::{Sources, Span};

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
        let known: BTreeSet<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let written = written.to_lowercase();
        let distances = known.iter().map(|name| (strsim::osa_distance(&written, &name.to_lowercase()), name));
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
        let primary = self.span.map(|span| snippet(sources, span, AnnotationKind::Primary, None));
        let related =
            self.related.as_ref().map(|(span, label)| snippet(sources, *span, AnnotationKind::Context, Some(label)));
        let group = Group::with_title(level.primary_title(&self.message))
            .elements(primary)
            .elements(related)
            .elements(self.help.as_ref().map(|help| Level::HELP.message(help)));
        Renderer::plain().render(&[group])
    }
}

/// The line on which a span begins, with the span marked.
fn snippet<'a>(
    sources: &'a Sources,
    span: Span,
    kind: AnnotationKind,
    label: Option<&'a str>,
) -> Snippet<'a, Annotation<'a>> {
    let source = sources.get(span.file);
    let number = source.line_of(span.start);
    let line = source.line_range(number);
    let text = source.text[line.clone()].trim_end_matches(['\r', '\n']);
    let within = |offset: u32| text.floor_char_boundary((offset as usize).saturating_sub(line.start));
    Snippet::source(text)
        .line_start(number)
        .path(source.path.to_string_lossy())
        .annotation(kind.span(within(span.start)..within(span.end)).label(label))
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
        self.found.insert(diagnostic);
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
