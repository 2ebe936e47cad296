//! The kinds of text that an element or attribute may hold.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Anything, or nothing.
    Text,
    /// Arithmetic, which is parsed later.
    Expression,
    Word,
    Words,
    OneOf(Vec<&'static str>),
    Character,
    /// A character of a bitmap that is drawn.
    Pixel,
    Whole(RangeInclusive<i64>),
    Decimal,
    /// Which rows or columns of a grid.
    Lines,
}

const COUNT: Kind = Kind::Whole(1..=9999);

impl Kind {
    /// The kind that the grammar table calls by this name.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "TEXT" => Self::Text,
            "EXPRESSION" => Self::Expression,
            "WORD" => Self::Word,
            "WORDS" => Self::Words,
            "CHARACTER" => Self::Character,
            "PIXEL" => Self::Pixel,
            "COUNT" => COUNT,
            "SIZE" => Self::Whole(1..=u16::MAX.into()),
            "RATE" => Self::Whole(1..=u8::MAX.into()),
            "WHOLE" => Self::Whole(0..=u32::MAX.into()),
            "INTEGER" => Self::Whole(-999..=999),
            "DECIMAL" => Self::Decimal,
            "LINES" => Self::Lines,
            _ => return None,
        })
    }

    pub fn admits(&self, text: &str) -> bool {
        let mut words = text.split_ascii_whitespace();
        match self {
            Self::Text | Self::Expression => true,
            Self::Word => words.count() == 1,
            Self::Words => words.next().is_some(),
            Self::OneOf(known) => known.contains(&text),
            Self::Character => text.chars().count() == 1,
            Self::Pixel => text != "." && Self::Character.admits(text),
            Self::Whole(range) => !text.starts_with('+') && text.parse().is_ok_and(|number| range.contains(&number)),
            Self::Decimal => !text.contains(char::is_alphabetic) && text.parse().is_ok_and(f32::is_finite),
            Self::Lines => {
                matches!(text.trim_ascii(), "odd" | "even")
                    || Self::Words.admits(text) && words.all(|word| COUNT.admits(word))
            }
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Text => "text".into(),
            Self::Expression => "a value".into(),
            Self::Word => "one word".into(),
            Self::Words => "one or more words".into(),
            Self::OneOf(known) => either(known.iter().map(|word| format!("`{word}`"))),
            Self::Character => "one character".into(),
            Self::Pixel => "one character other than `.`".into(),
            Self::Whole(range) => format!("a plain whole number from {} to {}", range.start(), range.end()),
            Self::Decimal => "a plain number, with a point for decimals".into(),
            Self::Lines => "`odd`, `even` or whole numbers from 1 to 9999".into(),
        }
    }
}

/// "a, b or c".
pub fn either(choices: impl Iterator<Item = String>) -> String {
    let choices: Vec<_> = choices.collect();
    match choices.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}
