//! Where the move generator gets its rules: from data at run time, or from a constant that the compiler folds in.

use std::marker::PhantomData;

use crate::data::BoardRules;
use crate::rules::Rules;

pub trait Rulebook: Copy + Send + 'static {
    const IS_CONSTANT: bool;

    fn rules(self) -> &'static BoardRules;

    /// Visits a list of the rules. With constant rules the loop is written out, so that each item's masks and
    /// shifts become part of the code; the compiler does not do that by itself for bodies this large.
    #[inline(always)]
    fn each<T>(items: &'static [T], mut visit: impl FnMut(usize, &'static T)) {
        macro_rules! write_out {
            ($($index:literal)*) => {{
                $(if let Some(item) = items.get($index) { visit($index, item); })*
                [$($index),*].len()
            }};
        }
        let done = if const { Self::IS_CONSTANT && !cfg!(debug_assertions) } { write_out!(0 1 2 3 4 5 6 7) } else { 0 };
        for (index, item) in items.get(done..).unwrap_or_default().iter().enumerate() {
            visit(done + index, item);
        }
    }
}

impl Rulebook for &'static BoardRules {
    const IS_CONSTANT: bool = false;

    #[inline(always)]
    fn rules(self) -> &'static BoardRules {
        self
    }
}

/// The rules of the first board of a generated game.
pub struct FirstBoard<R>(PhantomData<fn() -> R>);

impl<R: Rules> Rulebook for FirstBoard<R> {
    const IS_CONSTANT: bool = true;

    #[inline(always)]
    fn rules(self) -> &'static BoardRules {
        const { if let Some([first, ..]) = R::BOARDS { &first.rules } else { &BoardRules::DEFAULT } }
    }
}

impl<R> Default for FirstBoard<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<R> Clone for FirstBoard<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for FirstBoard<R> {}
