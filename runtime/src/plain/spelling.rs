//! Plain data as a Rust expression and as bytes, for the types that are not declared by our macros.

use crate::data::{Blob, Color};
use crate::geometry::Vec2;

/// A constant Rust expression, for the generator to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    /// A number, flag, character or text, as Rust spells it.
    Atom(String),
    /// `&[a, b]`
    List(Vec<Literal>),
    /// A [`Blob`], which is kept in a file of its own.
    Bytes(&'static [u8]),
    /// `path(a, b)`, a bare `path` if there are no values, or a tuple if the path is empty.
    Tuple { path: &'static str, values: Vec<Literal> },
    /// A struct without the fields that hold their defaults; it is `complete` if none does.
    Struct { name: &'static str, fields: Vec<(&'static str, Literal)>, complete: bool },
}

/// Data that both ends can carry: compiled in as a literal, or sent to the interpreter as bytes.
pub trait Plain: Sized {
    fn literal(&self) -> Literal;
    fn write(&self, bytes: &mut impl Sink);
    fn read(bytes: &mut &[u8]) -> Option<Self>;
}

/// Where plain data is written.
pub trait Sink: Sized {
    fn bytes(&mut self) -> &mut Vec<u8>;

    /// Takes the items of a list, after its length.
    fn items<T: Plain>(&mut self, items: &'static [T]) {
        items.iter().for_each(|item| item.write(self));
    }
}

impl Sink for Vec<u8> {
    fn bytes(&mut self) -> &mut Vec<u8> {
        self
    }
}

/// Whether two values differ in any bit, as 0 and -0 do although they are equal.
pub fn differ<T: Plain + PartialEq>(a: &T, b: &T, scratch: &mut Vec<u8>) -> bool {
    a != b || {
        scratch.clear();
        a.write(scratch);
        let length = scratch.len();
        b.write(scratch);
        scratch[..length] != scratch[length..]
    }
}

fn encode(value: impl serde::Serialize, sink: &mut impl Sink) {
    let bytes = sink.bytes();
    postcard::to_extend(&value, bytes).expect("a vector takes any number of bytes");
}

fn decode<T: serde::de::DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(value)
}

/// Implements `Plain` for a type that travels as another one, which postcard knows.
macro_rules! travels_as {
    ($($type:ty: |$value:ident| $literal:expr, $there:expr, $back:expr;)*) => {$(
        impl Plain for $type {
            fn literal(&self) -> Literal {
                let $value = *self;
                $literal
            }

            fn write(&self, bytes: &mut impl Sink) {
                let $value = *self;
                encode($there, bytes);
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                decode(bytes).map($back)
            }
        }
    )*};
}

fn atom(value: impl std::fmt::Debug) -> Literal {
    Literal::Atom(format!("{value:?}"))
}

travels_as! {
    bool: |flag| atom(flag), flag, |flag| flag;
    char: |letter| atom(letter), letter, |letter| letter;
    f32: |number| atom(number), number, |number| number;
    i32: |number| atom(number), number, |number| number;
    u32: |number| atom(number), number, |number| number;
    u64: |mask| Literal::Atom(format!("{mask:#x}")), mask, |mask| mask;
    &'static str: |text| atom(text), text, |text: String| &*text.leak();
    Blob: |blob| Literal::Bytes(blob.0), blob.0, |bytes: Vec<u8>| Blob(bytes.leak());
    Color: |color| Literal::Tuple { path: "Color", values: vec![Literal::Atom(format!("{:#010x}", color.0))] }, color.0, Color;
    Vec2: |v| Literal::Tuple { path: "vec2", values: vec![atom(v.x), atom(v.y)] }, (v.x, v.y), |(x, y)| Vec2 { x, y };
}

impl<T: Plain> Plain for &'static [T] {
    fn literal(&self) -> Literal {
        Literal::List(self.iter().map(T::literal).collect())
    }

    fn write(&self, bytes: &mut impl Sink) {
        encode(self.len(), bytes);
        bytes.items(self);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let items: Option<Vec<T>> = (0..decode::<usize>(bytes)?).map(|_| T::read(bytes)).collect();
        Some(items?.leak())
    }
}

impl<T: Plain> Plain for &'static T {
    fn literal(&self) -> Literal {
        // Tuples are all that generated code holds by reference.
        match T::literal(self) {
            Literal::Tuple { path: "", values } => Literal::Tuple { path: "&", values },
            other => other,
        }
    }

    fn write(&self, bytes: &mut impl Sink) {
        T::write(self, bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(Box::leak(Box::new(T::read(bytes)?)))
    }
}

impl<T: Plain> Plain for Option<T> {
    fn literal(&self) -> Literal {
        Literal::Tuple {
            path: if self.is_some() { "Some" } else { "None" },
            values: self.iter().map(T::literal).collect(),
        }
    }

    fn write(&self, bytes: &mut impl Sink) {
        self.is_some().write(bytes);
        self.iter().for_each(|value| value.write(bytes));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(if bool::read(bytes)? { Some(T::read(bytes)?) } else { None })
    }
}

impl<A: Plain, B: Plain> Plain for (A, B) {
    fn literal(&self) -> Literal {
        Literal::Tuple { path: "", values: vec![self.0.literal(), self.1.literal()] }
    }

    fn write(&self, bytes: &mut impl Sink) {
        self.0.write(bytes);
        self.1.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::read(bytes)?, B::read(bytes)?))
    }
}
