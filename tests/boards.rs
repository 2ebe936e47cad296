//! The move generator against published counts, and the search against plain minimax. The rules are those of the
//! games under `boards`, whose first class moves first.

use std::fs;
use std::path::Path;

use xgegen::{Diagnostics, Sources};
use xgegen_runtime::boards::{Contest, Move, Outlook, POINT, Question, Score, Search, Thinking, Turn};
use xgegen_runtime::data::{BoardRules, Thinker};
use xgegen_runtime::interpreter::Interpreter;
use xgegen_runtime::{Event, Game, Key, Random};

use crate::files::repository;

type Book = &'static BoardRules;

#[test]
fn draughts_has_the_published_numbers_of_move_sequences() {
    assert_eq!(sequences::<1>("draughts", &[]), [7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931]);
}

#[test]
fn reversi_has_the_published_numbers_of_move_sequences() {
    assert_eq!(sequences::<1>("reversi", &[]), [4, 12, 56, 244, 1396, 8200, 55_092, 390_216]);
}

#[test]
fn four_in_a_row_has_the_published_numbers_of_move_sequences() {
    assert_eq!(sequences::<1>("four_in_a_row", &[]), [7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234]);
}

#[test]
fn a_board_of_several_words_has_the_same_moves() {
    // Blocks fill the added cells, so the game is the same although its rows straddle words.
    let walled = [
        ("<row>", "<row>###"),
        ("</row>", "##</row>"),
        ("<cells />", "<cells /><row>#############</row>"),
        (
            "</map>",
            r##"<group name="block" char="#"><sprite><circle><radius>1</radius></circle></sprite></group></map>"##,
        ),
    ];
    assert_eq!(sequences::<2>("reversi", &walled), sequences::<1>("reversi", &[]));
}

#[test]
fn tic_tac_toe_has_255168_complete_games() {
    fn games(contest: &Contest, turn: &Turn<Book, 1>) -> u32 {
        let after = moves(contest, turn).into_iter().map(|made| after(contest, turn, made));
        after.map(|next| next.map_or(1, |next| games(contest, &next))).sum::<u32>().max(1)
    }
    let Question { contest, turn, .. } = opening("tic_tac_toe", &[]);
    assert_eq!(games(&contest, &turn), 255_168);
}

#[test]
fn a_depth_nine_player_never_loses_tic_tac_toe() {
    /// Follows every best move of the computer and every move of its opponent. Gives the games won and drawn.
    fn explore(contest: &Contest, turn: &Turn<Book, 1>, computer: usize) -> [u32; 2] {
        let mut choices = moves(contest, turn);
        if choices.is_empty() {
            return [0, 1];
        }
        if turn.side == computer {
            choices = searched(contest, turn, 9, u64::MAX).into_iter().map(|place| choices[place]).collect();
        }
        let outcome = |made| {
            let next = after(contest, turn, made);
            assert!(next.is_some() || turn.side == computer, "the computer lost");
            next.map_or([1, 0], |next| explore(contest, &next, computer))
        };
        choices.into_iter().map(outcome).fold([0, 0], |sum, more| [sum[0] + more[0], sum[1] + more[1]])
    }
    let Question { contest, turn, .. } = opening("tic_tac_toe", &[]);
    for computer in [0, 1] {
        let [won, drawn] = explore(&contest, &turn, computer);
        assert!(won > 0 && drawn > 0);
    }
}

#[test]
fn the_search_finds_the_best_moves_of_plain_minimax() {
    for (game, depth) in [("draughts", 5), ("reversi", 4), ("four_in_a_row", 4), ("tic_tac_toe", 6), ("boxes", 5)] {
        let (Question { contest, turn: start, .. }, mut random) = (opening::<1>(game, &[]), Random::new(1));
        let mut turn = start;
        for round in 0..120 {
            let choices = moves(&contest, &turn);
            if choices.is_empty() {
                turn = start;
                continue;
            }
            let depth = depth - round % 2;
            let values: Vec<_> = choices.iter().map(|&made| move_value(&contest, &turn, made, depth)).collect();
            let best = Vec::from_iter((0..values.len()).filter(|&place| values.iter().max() == Some(&values[place])));
            assert_eq!(searched(&contest, &turn, depth, 1 + u64::from(round)), best, "{game}, round {round}");
            turn = after(&contest, &turn, choices[random.choice(choices.len())]).unwrap_or(start);
        }
    }
}

#[test]
fn a_stretch_counts_the_square_of_its_pieces() {
    let Question { contest, mut turn, .. } = opening::<1>("tic_tac_toe", &[]);
    // X in the middle and top left, O in the top middle. X has the diagonal (4), the middle row, the other diagonal
    // and the left column (1 each). Both of O's stretches hold an X.
    for cell in [4, 1, 0] {
        let put = moves(&contest, &turn).into_iter().find(|put| put.to == cell).unwrap();
        contest.play(&mut turn, put);
    }
    assert_eq!(contest.score(&turn), -7 * POINT);
}

#[test]
fn all_quiet_puts_stand_for_the_first() {
    let question = opening::<1>("boxes", &[]);
    assert_eq!(question.moves.len(), 1);
    let mut search = question.search(2);
    assert!(search.work(u64::MAX));
    // Three boxes by two have 17 sides, at the odd places of a board that is seven cells wide.
    assert_eq!(search.best(), Vec::from_iter((1..35).step_by(2).map(|cell| vec![cell])));
}

#[test]
fn waiting_for_a_search_changes_nothing_in_the_game() {
    let [mut headless, mut windowed] = [(); 2].map(|()| load(&repository().join("games/reversi.xml")));
    let mut waited_before = Vec::new();
    for frame in 0..100 {
        // Space starts the game and then puts a disc, so the computer begins to think in frame 1.
        let events = if frame < 2 { &[Event::Press(Key::Space), Event::Release(Key::Space)][..] } else { &[] };
        while windowed.think_ahead(1) {
            waited_before.push(frame);
        }
        headless.step(events);
        windowed.step(events);
        assert_eq!(windowed.report(), headless.report(), "frame {frame}");
    }
    waited_before.dedup();
    assert_eq!(waited_before, [8]);
    let score = headless.report().into_iter().find(|object| object.name == "score").unwrap();
    assert_eq!(score.variables, [("dark", 3.0), ("light", 3.0)]);
}

fn load(path: &Path) -> Game<Interpreter> {
    let (sources, diagnostics) = (&mut Sources::default(), &mut Diagnostics::default());
    let model = xgegen::load_game(path, None, None, sources, diagnostics);
    let model = model.unwrap_or_else(|| panic!("{}", diagnostics.render(sources)));
    Game::new(model.data, Interpreter::new(model.program), 0)
}

/// The start of one of the games, with some of its text replaced.
fn opening<const WORDS: usize>(name: &str, changes: &[(&str, &str)]) -> Question<Book, WORDS> {
    let text = fs::read_to_string(repository().join(format!("tests/boards/{name}.xml"))).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.xml");
    fs::write(&path, changes.iter().fold(text, |text, (old, new)| text.replace(old, new))).unwrap();
    let game = load(&path);
    let board = &game.data().boards[0];
    game.question(&board.rules, board, &Thinker { class: board.classes[0].members, ..Thinker::DEFAULT }).unwrap()
}

/// How many sequences there are of 1 to 8 moves.
fn sequences<const WORDS: usize>(name: &str, changes: &[(&str, &str)]) -> [u32; 8] {
    fn count<const WORDS: usize>(contest: &Contest, turn: &Turn<Book, WORDS>, counts: &mut [u32]) {
        let (here, deeper) = counts.split_first_mut().unwrap();
        contest.each_move(turn, |made| {
            *here += 1;
            if let Some(next) = (!deeper.is_empty()).then(|| after(contest, turn, made)).flatten() {
                count(contest, &next, deeper);
            }
        });
    }
    let (Question { contest, turn, .. }, mut counts) = (opening::<WORDS>(name, changes), [0; 8]);
    count(&contest, &turn, &mut counts);
    counts
}

fn moves(contest: &Contest, turn: &Turn<Book, 1>) -> Vec<Move<1>> {
    let mut moves = Vec::new();
    contest.each_move(turn, |made| moves.push(made));
    moves
}

/// The next turn, unless the move completes a line.
fn after<const WORDS: usize>(
    contest: &Contest,
    turn: &Turn<Book, WORDS>,
    made: Move<WORDS>,
) -> Option<Turn<Book, WORDS>> {
    let mut next = *turn;
    (!contest.play(&mut next, made)).then_some(next)
}

/// The places of the best moves, by a search that is interrupted after every `slice` positions.
fn searched(contest: &Contest, turn: &Turn<Book, 1>, depth: u32, slice: u64) -> Vec<usize> {
    let mut search = Search::new(*contest, *turn, moves(contest, turn), depth);
    while !search.work(slice) {}
    search.best()
}

fn move_value(contest: &Contest, turn: &Turn<Book, 1>, made: Move<1>, depth: u32) -> Score {
    match after(contest, turn, made) {
        None => Contest::win(depth),
        Some(next) if next.side == turn.side => value(contest, &next, depth - 1),
        Some(next) => -value(contest, &next, depth - 1),
    }
}

fn value(contest: &Contest, turn: &Turn<Book, 1>, depth: u32) -> Score {
    match contest.outlook(turn, depth) {
        Outlook::Valued(value) => value,
        Outlook::Open => {
            moves(contest, turn).into_iter().map(|made| move_value(contest, turn, made, depth)).max().unwrap()
        }
        Outlook::Pass => {
            let mut next = *turn;
            next.pass();
            -value(contest, &next, depth - 1)
        }
    }
}
