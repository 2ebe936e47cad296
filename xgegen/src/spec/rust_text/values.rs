//! Values: Rust expressions, in which a number or a text takes the type of its field.

use syn::visit_mut::VisitMut;
use syn::{Expr, ExprLit, Lit, parse_quote};

use super::fit::{advice, fit};
use super::shape::Shape;
use super::{Vocabulary, squeezed, text_of};
use crate::spec::model::{Scalar, Type, Value};
use crate::spec::reader::Reader;
use crate::spec::yaml::Word;

impl Vocabulary {
    pub fn read_value(&mut self, word: &Word, ty: &Type, reader: &mut Reader) -> Value {
        let mut value = Value { text: word.text.clone(), rust: word.text.clone() };
        let respelled = respelled(&word.text, ty.scalar);
        let text = respelled.as_deref().unwrap_or(&word.text);
        let translated =
            self.mapped(text).map_or_else(|| self.translate(text, |names, expr| names.visit_expr_mut(expr)), Ok);
        let type_name = squeezed(&ty.rust);
        let is_text = matches!(type_name.as_str(), "String" | "&'staticstr");
        let misfit = |help| word.place.error(format!("`{text}` is not a value of type `{type_name}`")).help(help);
        match (if is_text { Ok(as_text(translated.ok(), word)) } else { translated }, ty.scalar) {
            (Err(_), Some(Scalar::F32 | Scalar::F64))
                if text.replacen(',', ".", 1).parse::<f64>().is_ok() && text.contains(',') =>
            {
                let error = word.place.error(format!("`{text}` has a decimal comma"));
                reader.add(error.help(format!("write `{}`", text.replace(',', "."))));
            }
            (Err(_), Some(scalar)) if text.contains(',') && text.replace(',', "").parse::<f64>().is_ok() => {
                reader.add(misfit(advice(&Shape::Scalar(scalar)) + ", with no comma"));
            }
            (Err(names), _) => {
                names.into_iter().for_each(|name| self.note_unmapped(word, "value", name, "crate::MY_VALUE"));
            }
            // A type that could not be read has no text, and has been reported.
            (Ok(mut expr), _) => match syn::parse_str(&ty.rust).map_or(Ok(()), |ty| fit(&mut expr, &ty)) {
                Ok(()) => value.rust = text_of(&expr),
                Err(help) => reader.add(misfit(help)),
            },
        }
        value
    }
}

/// The Rust for a bool or a number that is written as only YAML or C++ would.
fn respelled(text: &str, scalar: Option<Scalar>) -> Option<String> {
    match scalar? {
        Scalar::Bool => match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => Some("true".to_owned()),
            "false" | "no" | "off" => Some("false".to_owned()),
            _ => None,
        },
        Scalar::F32 | Scalar::F64 => {
            let number = text.trim_suffix('f').parse::<f64>().ok()?;
            number.is_finite().then(|| format!("{number:?}"))
        }
        Scalar::Integer { .. } => text.strip_prefix('+').map(str::to_owned),
    }
}

/// For a text field, whatever is not plainly a Rust expression for text is the text itself.
fn as_text(translated: Option<Expr>, word: &Word) -> Expr {
    let literal = match translated {
        Some(Expr::Lit(ExprLit { lit: Lit::Str(literal), .. })) => literal.value(),
        Some(Expr::Path(path)) if path.path.segments.len() > 1 => return Expr::Path(path),
        Some(expr @ (Expr::Call(_) | Expr::MethodCall(_) | Expr::Macro(_))) => return expr,
        _ => word.text.clone(),
    };
    parse_quote!(#literal)
}
