//! Declares plain data once, and derives from that its defaults, its bytes and its Rust spelling.
//!
//! A generated game holds its data in constants, so lists and texts are `&'static`. The interpreter gets
//! the same types by leaking what it loads, which costs a game's size once per load.

/// A struct whose every field has a default, which generated code then leaves out.
macro_rules! plain_struct {
    ($($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$field_meta:meta])* $field:ident: $type:ty = $default:expr,)*
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
        }

        impl $name {
            pub const DEFAULT: Self = Self { $($field: $default,)* };
        }

        #[cfg(feature = "interpreter")]
        impl $crate::plain::Plain for $name {
            fn literal(&self) -> $crate::plain::Literal {
                let scratch = &mut Vec::new();
                let fields = [$($crate::plain::differ(&self.$field, &Self::DEFAULT.$field, scratch).then(|| (stringify!($field), self.$field.literal())),)*];
                let complete = fields.iter().all(Option::is_some);
                $crate::plain::Literal::Struct { name: stringify!($name), fields: fields.into_iter().flatten().collect(), complete }
            }

            fn write(&self, bytes: &mut impl $crate::plain::Sink) {
                $(self.$field.write(bytes);)*
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: $crate::plain::Plain::read(bytes)?,)* })
            }
        }
    )*};
}

/// An enum whose variants hold at most one value each.
macro_rules! plain_enum {
    ($($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident $(($type:ty))?,)*
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            $($(#[$variant_meta])* $variant $(($type))?,)*
        }

        #[cfg(feature = "interpreter")]
        impl $crate::plain::Plain for $name {
            fn literal(&self) -> $crate::plain::Literal {
                match self {$(
                    Self::$variant $((with_payload!($type, value)))? => $crate::plain::Literal::Tuple {
                        path: concat!(stringify!($name), "::", stringify!($variant)),
                        values: vec![$(<$type as $crate::plain::Plain>::literal(value))?],
                    },
                )*}
            }

            fn write(&self, bytes: &mut impl $crate::plain::Sink) {
                enum Tag { $($variant,)* }
                match self {$(
                    Self::$variant $((with_payload!($type, value)))? => {
                        (Tag::$variant as u32).write(bytes);
                        $(<$type as $crate::plain::Plain>::write(value, bytes);)?
                    }
                )*}
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                let readers: &[fn(&mut &[u8]) -> Option<Self>] =
                    &[$(|_bytes| Some(Self::$variant $((<$type as $crate::plain::Plain>::read(_bytes)?))?),)*];
                readers.get(u32::read(bytes)? as usize)?(bytes)
            }
        }
    )*};
}

/// An enum of the words that the language allows in one place.
macro_rules! plain_words {
    ($($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)*
    })*) => {$(
        plain_enum! {
            $(#[$meta])*
            #[derive(Eq, PartialOrd, Ord, Hash)]
            pub enum $name { $($(#[$variant_meta])* $variant,)* }
        }

        impl $crate::plain::Word for $name {
            const ALL: &'static [Self] = &[$(Self::$variant,)*];

            fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }
        }
    )*};
}

/// Lets a repetition depend on a type that it does not otherwise mention.
#[cfg(feature = "interpreter")]
macro_rules! with_payload {
    ($type:ty, $binding:ident) => {
        $binding
    };
}

/// A number that stands for a name, or for a place in one of the lists of `GameData`.
macro_rules! plain_id {
    ($($(#[$meta:meta])* $name:ident,)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "interpreter", derive(serde::Serialize, serde::Deserialize))]
        pub struct $name(pub u32);

        impl $name {
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        #[cfg(feature = "interpreter")]
        impl $crate::plain::Plain for $name {
            fn literal(&self) -> $crate::plain::Literal {
                $crate::plain::Literal::Tuple { path: stringify!($name), values: vec![self.0.literal()] }
            }

            fn write(&self, bytes: &mut impl $crate::plain::Sink) {
                self.0.write(bytes);
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                u32::read(bytes).map(Self)
            }
        }
    )*};
}

/// One of a fixed set of words of the language, such as a key or a direction.
pub trait Word: Copy + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|known| known.word() == word)
    }
}

#[cfg(feature = "interpreter")]
mod spelling;

#[cfg(feature = "interpreter")]
pub(crate) use spelling::differ;
#[cfg(feature = "interpreter")]
pub use spelling::{Literal, Plain, Sink};
