//! Values: Rust expressions, in which a number or a text takes the type of its field.

use syn::visit_mut::VisitMut;
use syn::{Expr, ExprLit, Lit, UnOp, parse_quote};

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
        if matches!(type_name.as_str(), "String" | "&'staticstr") {
            value.rust = text_of(&as_text(translated.ok(), word, type_name == "String"));
            return value;
        }
        match translated {
            Err(names) => names.into_iter().for_each(|name| self.note_unmapped(word, "value", name, "crate::MY_VALUE")),
            Ok(mut expr) => match fit(&mut expr, ty.scalar, &type_name) {
                Ok(()) => value.rust = text_of(&expr),
                Err(help) => {
                    reader.add(word.place.error(format!("`{text}` is not a value of type `{type_name}`")).help(help));
                }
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
            let number = text.strip_suffix('f').unwrap_or(text).parse::<f64>().ok()?;
            number.is_finite().then(|| format!("{number:?}"))
        }
        Scalar::Integer { .. } => text.strip_prefix('+').map(str::to_owned),
    }
}

/// For a text field, whatever is not plainly a Rust expression for text is the text itself.
fn as_text(translated: Option<Expr>, word: &Word, owned: bool) -> Expr {
    let literal = match translated {
        Some(Expr::Lit(ExprLit { lit: Lit::Str(literal), .. })) => literal.value(),
        Some(Expr::Path(path)) if path.path.segments.len() > 1 => return Expr::Path(path),
        Some(expr @ (Expr::Call(_) | Expr::MethodCall(_) | Expr::Macro(_))) => return expr,
        _ => word.text.clone(),
    };
    if owned { parse_quote!(String::from(#literal)) } else { parse_quote!(#literal) }
}

/// Gives the literals of an expression the field's type. The error says what would fit.
fn fit(expr: &mut Expr, scalar: Option<Scalar>, type_name: &str) -> Result<(), String> {
    let Some(scalar) = scalar else {
        let is_compound = ["Option<", "Vec<", "Box<", "[", "("].iter().any(|start| type_name.starts_with(start));
        return match expr {
            Expr::Lit(_) if is_compound => Err("write it in full, as in `Some(1.0)` or `\"[1.0, 2.0]\"`".to_owned()),
            _ => Ok(()),
        };
    };
    match expr {
        Expr::Lit(literal) => fit_literal(&mut literal.lit, scalar, false),
        Expr::Paren(inner) => fit(&mut inner.expr, Some(scalar), type_name),
        Expr::Unary(unary) => match (&unary.op, &mut *unary.expr) {
            (UnOp::Neg(_), Expr::Lit(literal)) => fit_literal(&mut literal.lit, scalar, true),
            (_, operand) => fit(operand, Some(scalar), type_name),
        },
        Expr::Binary(binary) if scalar != Scalar::Bool => {
            fit(&mut binary.left, Some(scalar), type_name)?;
            fit(&mut binary.right, Some(scalar), type_name)
        }
        Expr::Array(_) | Expr::Tuple(_) | Expr::Range(_) => Err("write a single value".to_owned()),
        _ => Ok(()),
    }
}

fn fit_literal(literal: &mut Lit, scalar: Scalar, negated: bool) -> Result<(), String> {
    let digits = match &*literal {
        Lit::Int(number) => number.base10_digits(),
        Lit::Float(number) => number.base10_digits(),
        _ => "",
    };
    let (fitted, help) = match scalar {
        Scalar::Bool if matches!(literal, Lit::Bool(_)) && !negated => return Ok(()),
        Scalar::Bool => (None, "write `true` or `false`".to_owned()),
        Scalar::F32 | Scalar::F64 => {
            let single = digits.parse::<f32>().ok().filter(|number| number.is_finite());
            let double = digits.parse::<f64>().ok().filter(|number| number.is_finite());
            let fitted = match scalar {
                Scalar::F32 => single.map(|number| format!("{number:?}")),
                _ => double.map(|number| format!("{number:?}")),
            };
            (fitted, "write a finite number".to_owned())
        }
        Scalar::Integer { least, most } => {
            let fits = |&size: &i128| (least..=most).contains(&if negated { -size } else { size });
            let size = digits.trim_end_matches(".0").parse().ok().filter(fits);
            (size.map(|size| size.to_string()), format!("write a whole number from {least} to {most}"))
        }
    };
    *literal = fitted.and_then(|text| syn::parse_str(&text).ok()).ok_or(help)?;
    Ok(())
}
