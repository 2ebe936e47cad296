//! Gives the literals in a value the types that its field has for them, and refuses what is sure not to compile.
//!
//! A constant, a call or a cast is left for rustc. An error says what would fit.

use syn::{BinOp, Expr, Lit, Type, UnOp, parse_quote};

use super::shape::{Shape, lacks_default, length};
use super::{squeezed, text_of, with_elements};
use crate::spec::model::Scalar;

pub fn fit(expr: &mut Expr, ty: &Type) -> Result<(), String> {
    let (shape, head) = (Shape::of(ty), head(expr));
    match (&shape, head.as_str(), &mut *expr) {
        (_, _, Expr::Paren(inner)) => fit(&mut inner.expr, ty),
        (&Shape::Scalar(scalar), ..) => fit_scalar(expr, scalar).map(drop),
        (_, "Default::default()", _) if lacks_default(ty) => Err(advice(&shape)),
        (Shape::Option(inner), "Some()", Expr::Call(call))
        | (Shape::Box(inner), "Box::new()", Expr::Call(call))
        | (Shape::Result(inner, _), "Ok()", Expr::Call(call))
        | (Shape::Result(_, inner), "Err()", Expr::Call(call))
            if call.args.len() == 1 =>
        {
            fit(&mut call.args[0], inner)
        }
        (Shape::Vec(inner), "vec!", Expr::Macro(call)) => {
            with_elements(&mut call.mac, |elements| fit(elements, &parse_quote!([#inner]))).unwrap_or(Ok(()))
        }
        (Shape::Array(_, Some(wanted)), _, Expr::Array(array)) if array.elems.len() != *wanted => Err(advice(&shape)),
        (Shape::Array(_, Some(wanted)), _, Expr::Repeat(array))
            if length(&array.len).is_some_and(|it| it != *wanted) =>
        {
            Err(advice(&shape))
        }
        (Shape::Array(inner, _) | Shape::Slice(inner), _, Expr::Array(array)) => {
            array.elems.iter_mut().try_for_each(|element| fit(element, inner))
        }
        (Shape::Array(inner, _) | Shape::Slice(inner), _, Expr::Repeat(array)) => fit(&mut array.expr, inner),
        (Shape::Tuple(parts), _, Expr::Tuple(tuple)) if parts.len() == tuple.elems.len() => {
            tuple.elems.iter_mut().zip(parts).try_for_each(|(element, part)| fit(element, part))
        }
        (Shape::Reference(inner), _, Expr::Reference(reference)) => fit(&mut reference.expr, inner),
        (Shape::Reference(inner), _, Expr::Lit(literal)) => match (Shape::of(inner), &literal.lit) {
            (Shape::Str, Lit::Str(_)) | (Shape::Slice(_) | Shape::Array(..), Lit::ByteStr(_)) => Ok(()),
            (Shape::Other(_), _) => Ok(()),
            _ => Err(advice(&shape)),
        },
        (Shape::String, _, Expr::Lit(literal)) if matches!(literal.lit, Lit::Str(_)) => {
            *expr = parse_quote!(String::from(#literal));
            Ok(())
        }
        (Shape::Char, _, Expr::Lit(literal)) if matches!(literal.lit, Lit::Char(_)) => Ok(()),
        (Shape::Option(_), "None", _) | (Shape::String, "format!", _) | (Shape::Other(_) | Shape::Wrong(_), ..) => {
            Ok(())
        }
        (_, _, other) if shows_its_type(other) => Err(advice(&shape)),
        _ => Ok(()),
    }
}

/// How a name, a call or a macro begins: `None`, `Some()` or `vec!`.
fn head(expr: &Expr) -> String {
    squeezed(&match expr {
        Expr::Path(path) => text_of(path),
        Expr::Call(call) => text_of(&call.func) + "()",
        Expr::Macro(call) => text_of(&call.mac.path) + "!",
        _ => String::new(),
    })
}

fn shows_its_type(expr: &Expr) -> bool {
    const HEADS: &str = "None Some Ok Err Some() Ok() Err() Box::new() Vec::new() String::new() vec! format!";
    match expr {
        Expr::Lit(_) | Expr::Array(_) | Expr::Repeat(_) | Expr::Tuple(_) | Expr::Range(_) => true,
        Expr::Paren(inner) => shows_its_type(&inner.expr),
        Expr::Unary(unary) => !matches!(unary.op, UnOp::Deref(_)) && shows_its_type(&unary.expr),
        Expr::Binary(binary) => shows_its_type(&binary.left) && shows_its_type(&binary.right),
        _ => HEADS.split(' ').any(|known| known == head(expr)),
    }
}

pub fn advice(shape: &Shape) -> String {
    match shape {
        Shape::Scalar(Scalar::Bool) => "write `true` or `false`",
        Shape::Scalar(Scalar::F32 | Scalar::F64) => "write a finite number",
        Shape::Scalar(Scalar::Integer { least, most }) => {
            return format!("write a whole number from {least} to {most}");
        }
        Shape::Char => "write a character in both kinds of quotes, as in `\"'a'\"`",
        Shape::Str | Shape::String => "write text in both kinds of quotes, as in `'\"a\"'`",
        Shape::Entity => {
            "only a running program has entities, so make it an `Option<Entity>`, or a parameter with no value"
        }
        Shape::Option(_) => "write `None`, or one value in `Some`, as in `Some(1.0)`",
        Shape::Vec(_) => "write it in full, as in `\"vec![1.0, 2.0]\"`",
        Shape::Box(_) => "write it in full, as in `Box::new(1.0)`",
        Shape::Result(..) => "write one value in `Ok` or `Err`, as in `Ok(1.0)`",
        Shape::Array(_, Some(length)) => return format!("write an array of {length}, as in `\"[1.0; {length}]\"`"),
        Shape::Array(_, None) | Shape::Slice(_) => "write it in full, as in `\"[1.0, 2.0]\"`",
        Shape::Tuple(parts) => return format!("write a tuple of {}, in round brackets", parts.len()),
        Shape::Reference(inner) => match Shape::of(inner) {
            Shape::Str => return advice(&Shape::Str),
            _ => "write a reference, as in `\"&[1.0, 2.0]\"`",
        },
        Shape::Function | Shape::Other(_) | Shape::Wrong(_) => "write a path, such as `crate::NAME`",
    }
    .to_owned()
}

/// Gives the value of a whole number, where that can be worked out.
fn fit_scalar(expr: &mut Expr, scalar: Scalar) -> Result<Option<i128>, String> {
    let misfit = || advice(&Shape::Scalar(scalar));
    let is_float = matches!(scalar, Scalar::F32 | Scalar::F64);
    let is_signed = is_float || matches!(scalar, Scalar::Integer { least: ..0, .. });
    let value = match expr {
        Expr::Lit(literal) => fit_literal(&mut literal.lit, scalar).ok_or_else(misfit)?,
        Expr::Paren(inner) => fit_scalar(&mut inner.expr, scalar)?,
        Expr::Unary(unary) => match (unary.op, &mut *unary.expr) {
            (UnOp::Neg(_), _) if !is_signed => return Err(misfit()),
            (UnOp::Not(_), _) if is_float => return Err(misfit()),
            // Only with its sign is the least number in range.
            (UnOp::Neg(_), Expr::Lit(literal)) => {
                fit_literal(&mut literal.lit, scalar).ok_or_else(misfit)?.map(|it| -it)
            }
            (UnOp::Neg(_), operand) => fit_scalar(operand, scalar)?.and_then(i128::checked_neg),
            (_, operand) => fit_scalar(operand, scalar).map(|_| None)?,
        },
        Expr::Binary(binary) => {
            let fits = match text_of(&binary.op).as_str() {
                "+" | "-" | "*" | "/" | "%" => scalar != Scalar::Bool,
                "<<" | ">>" => !is_float && scalar != Scalar::Bool,
                "&" | "|" | "^" => !is_float,
                "&&" | "||" => scalar == Scalar::Bool,
                "==" | "!=" | "<" | "<=" | ">" | ">=" if scalar == Scalar::Bool => return Ok(None),
                _ => false,
            };
            if !fits {
                return Err(misfit());
            }
            let (left, right) = (fit_scalar(&mut binary.left, scalar)?, fit_scalar(&mut binary.right, scalar)?);
            let (Scalar::Integer { most, .. }, Some(right)) = (scalar, right) else { return Ok(None) };
            work_out(left, binary.op, right, most)?
        }
        Expr::Array(_) | Expr::Tuple(_) | Expr::Range(_) => return Err("write a single value".to_owned()),
        _ if shows_its_type(expr) => return Err(misfit()),
        _ => None,
    };
    match (scalar, value) {
        (Scalar::Integer { least, most }, Some(value)) if !(least..=most).contains(&value) => Err(misfit()),
        _ => Ok(value),
    }
}

fn work_out(left: Option<i128>, operator: BinOp, right: i128, most: i128) -> Result<Option<i128>, String> {
    let bits = (most.ilog2() + 1).next_power_of_two();
    Ok(match (left, operator) {
        (_, BinOp::Div(_) | BinOp::Rem(_)) if right == 0 => return Err("it divides by zero".to_owned()),
        (_, BinOp::Shl(_) | BinOp::Shr(_)) if !(0..bits.into()).contains(&right) => {
            return Err(format!("shift by 0 to {} bits", bits - 1));
        }
        (Some(left), BinOp::Add(_)) => left.checked_add(right),
        (Some(left), BinOp::Sub(_)) => left.checked_sub(right),
        (Some(left), BinOp::Mul(_)) => left.checked_mul(right),
        (Some(left), BinOp::Div(_)) => left.checked_div(right),
        (Some(left), BinOp::Rem(_)) => left.checked_rem(right),
        _ => None,
    })
}

/// Gives nothing for a literal of another type, and otherwise as [`fit_scalar`] does.
fn fit_literal(literal: &mut Lit, scalar: Scalar) -> Option<Option<i128>> {
    let digits = match &*literal {
        Lit::Int(number) => number.base10_digits(),
        Lit::Float(number) => number.base10_digits(),
        _ => "",
    };
    let (fitted, value) = match scalar {
        Scalar::Bool => return matches!(literal, Lit::Bool(_)).then_some(None),
        Scalar::F32 => (format!("{:?}", digits.parse::<f32>().ok().filter(|number| number.is_finite())?), None),
        Scalar::F64 => (format!("{:?}", digits.parse::<f64>().ok().filter(|number| number.is_finite())?), None),
        Scalar::Integer { .. } => {
            let size: i128 = digits.trim_end_matches(".0").parse().ok()?;
            (size.to_string(), Some(size))
        }
    };
    *literal = syn::parse_str(&fitted).ok()?;
    Some(value)
}
