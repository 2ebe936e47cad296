//! Board games: one move generator over bitboards, the pickers that play by it, and the search that thinks with it.
//!
//! The generator ([`Position`]) and the [`Search`] know no world. They are generic over the number of words in a
//! set of cells, and over a [`Rulebook`], so that a generated game gets code made for its own board.

/// Evaluates an expression with a constant number of words that is enough for a board. Only the widths that a
/// game's boards need are compiled into it.
macro_rules! at_width {
    ($boards:expr, $board:expr, $words:ident => $body:expr) => {
        at_width!($boards, $board, $words => $body; 0 1, 1 2, 2 6, 6 64)
    };
    ($boards:expr, $board:expr, $words:ident => $body:expr; $($above:literal $most:literal),*) => {
        $(if const { super::may_need_width($boards, $above, $most) } && $board.rules.cells.len() <= $most {
            const $words: usize = $most;
            $body
        } else)* {
            unreachable!("a board's size is checked when it is loaded")
        }
    };
}

mod bits;
mod contest;
mod counts;
mod marks;
mod memory;
mod onto;
mod picker;
mod plan;
mod position;
mod puts;
mod putting;
mod question;
mod rulebook;
mod search;
mod strides;
mod survey;

pub use bits::Bits;
pub use contest::{Contest, Contestant, Outlook, POINT, Score, Turn};
pub(crate) use picker::Picker;
pub(crate) use plan::Plan;
pub use position::Position;
pub use question::{Question, Thinking};
pub use rulebook::{FirstBoard, Rulebook};
pub use search::Search;
pub use strides::{Move, Trail};

use crate::data::Board;

const fn may_need_width(boards: Option<&[Board]>, above: usize, most: usize) -> bool {
    match boards {
        None => true,
        Some([]) => false,
        Some([first, rest @ ..]) => {
            let words = first.rules.cells.len();
            (above < words && words <= most) || may_need_width(Some(rest), above, most)
        }
    }
}
