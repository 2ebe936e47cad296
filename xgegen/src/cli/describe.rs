//! `xgegen describe`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use xgegen_runtime::{Literal, Plain};

use super::arguments::Describe;
use super::input::{Content, Input};
use crate::spec::Purpose;

pub fn describe(call: &Describe) -> Result<ExitCode> {
    let input = Input::load(&call.file, &call.spec, Purpose::Check)?;
    let text = if call.dot {
        input.content.spec().with_context(|| format!("{} has no components to draw", call.file.display()))?.dot()
    } else {
        let mut description = input.content.spec().map_or(json!({}), |spec| spec.describe());
        if let Content::Game(model) = &input.content {
            description["game"] = to_json(model.data.literal());
            description["rules"] = to_json(model.program.rules.literal());
        }
        serde_json::to_string_pretty(&description)?
    };
    writeln!(io::stdout(), "{}", text.trim_end())?;
    Ok(ExitCode::SUCCESS)
}

/// As in generated code, fields that hold their defaults are left out.
fn to_json(literal: Literal) -> Value {
    let list = |items: Vec<Literal>| items.into_iter().map(to_json).collect();
    match literal {
        Literal::Atom(rust) => match syn::parse_str(&rust) {
            Ok(syn::Lit::Str(text)) => text.value().into(),
            Ok(syn::Lit::Char(letter)) => letter.value().to_string().into(),
            _ => serde_json::from_str(&rust).unwrap_or(rust.into()),
        },
        Literal::Bytes(bytes) => json!({ "bytes": bytes.len() }),
        Literal::List(items) => list(items),
        Literal::Struct { fields, .. } => fields.into_iter().map(|(name, value)| (name, to_json(value))).collect(),
        Literal::Tuple { path, mut values } => match (path.split_once("::"), values.len()) {
            (None, 0) => Value::Null,
            (Some((_, variant)), 0) => variant.into(),
            (None | Some((_, "Known")), 1) => to_json(values.remove(0)),
            (Some((_, variant)), 1) => json!({ variant: to_json(values.remove(0)) }),
            _ => list(values),
        },
    }
}
