//! What is known of a type without asking rustc: the primitives, the prelude's types, `Entity`, and their compounds.

use syn::{Expr, ExprLit, GenericArgument, Lit, PathArguments, Type};

use super::text_of;
use crate::spec::model::Scalar;

/// The standard library gives longer arrays no `Default`, and longer tuples no `Debug`.
const LONGEST_DEFAULT_ARRAY: usize = 32;
const LONGEST_TUPLE: usize = 12;

pub enum Shape<'a> {
    Scalar(Scalar),
    Char,
    Str,
    String,
    Entity,
    Option(&'a Type),
    Vec(&'a Type),
    Box(&'a Type),
    Result(&'a Type, &'a Type),
    /// With its length, if that is a plain number.
    Array(&'a Type, Option<usize>),
    Slice(&'a Type),
    Tuple(Vec<&'a Type>),
    Reference(&'a Type),
    Function,
    /// A type that only rustc knows, with those between its angle brackets.
    Other(Vec<&'a Type>),
    /// No type at all, and what to write instead.
    Wrong(&'static str),
}

impl<'a> Shape<'a> {
    pub fn of(ty: &'a Type) -> Self {
        match ty {
            Type::Path(path) => Self::named(&path.path),
            Type::Paren(inner) => Self::of(&inner.elem),
            Type::Array(array) => Self::Array(&array.elem, length(&array.len)),
            Type::Slice(slice) => Self::Slice(&slice.elem),
            Type::Tuple(tuple) if tuple.elems.len() > LONGEST_TUPLE => {
                Self::Wrong("a tuple of more than 12 is not `Debug`, so use a struct of your own")
            }
            Type::Tuple(tuple) => Self::Tuple(tuple.elems.iter().collect()),
            Type::Reference(reference) => Self::Reference(&reference.elem),
            Type::FnPtr(_) => Self::Function,
            Type::ImplTrait(_) | Type::Infer(_) | Type::Never(_) => Self::Wrong("name the type itself"),
            _ => Self::Other(Vec::new()),
        }
    }

    fn named(path: &'a syn::Path) -> Self {
        let mut inner = Vec::new();
        for segment in &path.segments {
            let PathArguments::AngleBracketed(list) = &segment.arguments else { continue };
            inner.extend(
                list.args.iter().filter_map(|it| if let GenericArgument::Type(ty) = it { Some(ty) } else { None }),
            );
        }
        let name = if path.segments.len() == 1 { path.segments[0].ident.to_string() } else { String::new() };
        let plain = match (name.as_str(), inner.as_slice()) {
            ("Option", [inner]) => return Self::Option(inner),
            ("Vec", [inner]) => return Self::Vec(inner),
            ("Box", [inner]) => return Self::Box(inner),
            ("Result", [ok, error]) => return Self::Result(ok, error),
            ("Option" | "Vec" | "Box", _) => return Self::Wrong("give it one type to hold, as in `Vec<f32>`"),
            ("Result", _) => return Self::Wrong("give it two types, as in `Result<f32, String>`"),
            ("Default" | "Err" | "Fn" | "FnMut" | "None" | "Ok" | "Some", _) => {
                return Self::Wrong("write a type, such as `Option<f32>`, not a value or a trait");
            }
            ("char", _) => Self::Char,
            ("str", _) => Self::Str,
            ("String", _) => Self::String,
            ("Entity", _) => Self::Entity,
            _ => match scalar(&name) {
                Some(scalar) => Self::Scalar(scalar),
                None => return Self::Other(inner),
            },
        };
        if inner.is_empty() { plain } else { Self::Wrong("remove the angle brackets from a type that takes none") }
    }

    fn parts(&self) -> Vec<&'a Type> {
        match *self {
            Self::Option(inner) | Self::Vec(inner) | Self::Box(inner) => vec![inner],
            Self::Array(inner, _) | Self::Slice(inner) | Self::Reference(inner) => vec![inner],
            Self::Result(ok, error) => vec![ok, error],
            Self::Tuple(ref parts) | Self::Other(ref parts) => parts.clone(),
            Self::Scalar(_) | Self::Char | Self::Str | Self::String | Self::Entity => Vec::new(),
            Self::Function | Self::Wrong(_) => Vec::new(),
        }
    }
}

/// What to write instead, if rustc is sure to refuse the type.
pub fn flaw(ty: &Type, must_be_sized: bool) -> Option<&'static str> {
    match Shape::of(ty) {
        Shape::Wrong(help) => Some(help),
        Shape::Str if must_be_sized => Some("`str` has no size, so write `String` or `\"&str\"`"),
        Shape::Slice(_) if must_be_sized => Some("a slice has no size, so write `Vec<T>` or `\"[T; 3]\"`"),
        shape => {
            let may_point = matches!(shape, Shape::Box(_) | Shape::Reference(_) | Shape::Other(_));
            shape.parts().into_iter().find_map(|part| flaw(part, !may_point))
        }
    }
}

/// Whether a type is sure not to be `Default`.
pub fn lacks_default(ty: &Type) -> bool {
    match Shape::of(ty) {
        Shape::Entity | Shape::Result(..) | Shape::Function => true,
        Shape::Array(inner, Some(length @ 1..)) => length > LONGEST_DEFAULT_ARRAY || lacks_default(inner),
        Shape::Reference(inner) => !matches!(Shape::of(inner), Shape::Str | Shape::Slice(_) | Shape::Other(_)),
        shape @ (Shape::Box(_) | Shape::Tuple(_)) => shape.parts().into_iter().any(lacks_default),
        _ => false,
    }
}

/// Whether a type is sure to be `Copy`. Any other is cloned, which is as cheap for those that are.
pub fn is_copy(ty: &Type) -> bool {
    match Shape::of(ty) {
        Shape::Scalar(_) | Shape::Char | Shape::Entity | Shape::Reference(_) => true,
        shape @ (Shape::Option(_) | Shape::Array(..) | Shape::Tuple(_)) => shape.parts().into_iter().all(is_copy),
        _ => matches!(ty, Type::Ptr(_)),
    }
}

pub fn scalar_of(ty: &Type) -> Option<Scalar> {
    scalar(&text_of(ty))
}

fn scalar(name: &str) -> Option<Scalar> {
    let signed = |bits: u32| Scalar::Integer { least: i128::MIN >> (128 - bits), most: i128::MAX >> (128 - bits) };
    let unsigned = |bits: u32| Scalar::Integer { least: 0, most: i128::MAX >> 127_u32.saturating_sub(bits) };
    Some(match name {
        "bool" => Scalar::Bool,
        "f32" => Scalar::F32,
        "f64" => Scalar::F64,
        "isize" => signed(64),
        "usize" => unsigned(64),
        "i8" | "i16" | "i32" | "i64" | "i128" => signed(name[1..].parse().ok()?),
        "u8" | "u16" | "u32" | "u64" | "u128" => unsigned(name[1..].parse().ok()?),
        _ => return None,
    })
}

/// The length of an array, if it is written as a plain number.
pub fn length(written: &Expr) -> Option<usize> {
    let Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) = written else { return None };
    number.base10_parse().ok()
}
