//! `xgegen check`

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};

use super::arguments::{Check, Format};
use super::input::{Content, show};
use super::status;
use crate::spec::{self, Formatting, Handlers, Host, Purpose};
use crate::{Diagnostic, Diagnostics, Severity, Sources, Span};

pub fn check(call: &Check) -> Result<ExitCode> {
    let (mut all_correct, mut listed) = (true, Vec::new());
    for file in &call.files {
        let (sources, diagnostics) = (&mut Sources::default(), &mut Diagnostics::default());
        let content = Content::load(file, &call.spec, Purpose::Check, sources, diagnostics);
        all_correct &= content.is_some() && !diagnostics.has_errors();
        content.into_iter().for_each(|content| add_advice(&content, sources, diagnostics));
        match call.format {
            Format::Text => show(diagnostics, sources),
            Format::Json => listed.extend(diagnostics.iter().map(|message| to_json(message, file, sources))),
        }
    }
    if call.format == Format::Json {
        // The status is the answer, whether or not anyone reads the rest.
        writeln!(io::stdout(), "{:#}", Value::from(listed)).ok();
    }
    Ok(status(all_correct))
}

/// What the other commands keep quiet about, since it is usual in a game that is half written.
fn add_advice(content: &Content, sources: &mut Sources, diagnostics: &mut Diagnostics) {
    let host = match content {
        Content::Game(model) => {
            model.unused.iter().for_each(|warning| diagnostics.add(warning.clone()));
            Host::Game
        }
        Content::Spec(_) => Host::Program,
    };
    let Some(spec) = content.spec() else { return };
    let options = spec::Options { host, handlers: Handlers::Copied, formatting: Formatting::Final };
    let mut missing_handlers = Diagnostics::default();
    // A spec with unmapped types cannot be rendered, and has had its warnings.
    if spec::render(spec, options, sources, &mut missing_handlers).is_some() {
        missing_handlers.iter().for_each(|warning| diagnostics.add(warning.clone()));
    }
}

fn to_json(diagnostic: &Diagnostic, checked: &Path, sources: &Sources) -> Value {
    let placed = |span: Option<Span>, message: &str| {
        let source = span.map(|span| sources.get(span.file));
        let [start, end] = [span.map(|span| span.start), span.map(|span| span.end)];
        let line = |offset: Option<u32>| Some(source?.line_of(offset?));
        let column = |offset: Option<u32>| Some(source?.column_of(offset?));
        json!({
            "file": source.map_or(checked, |source| &source.path).to_string_lossy(),
            "line": line(start),
            "column": column(start),
            "end_line": line(end),
            "end_column": column(end),
            "message": message,
        })
    };
    let mut fields = placed(diagnostic.span, &diagnostic.message);
    fields["severity"] = match diagnostic.severity {
        Severity::Error => "error".into(),
        Severity::Warning => "warning".into(),
    };
    fields["help"] = diagnostic.help.clone().into();
    fields["related"] = diagnostic.related.as_ref().map(|(span, label)| placed(Some(*span), label)).into();
    fields
}
