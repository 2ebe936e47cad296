//! An edit keeps what play has changed, and all else is as the file now says.

use std::fs;
use std::path::Path;

use xgegen::Model;
use xgegen_runtime::interpreter::Interpreter;
use xgegen_runtime::play::Bot;
use xgegen_runtime::{Event, Game, Key, ObjectReport, Word};

use super::{CASES, load};
use crate::files::{files_in, games_in, repository};

const SEED: u32 = 3;
const CART: &str = include_str!("../command_line/cart.xml");
/// It comes before the others, so their ids change, and so do the slots of their variables.
const NEWCOMER: &str = r#"<objects><object name="newcomer">
    <sprite><rectangle><width>1</width><height>1</height></rectangle></sprite><position><x>0</x><y>0</y></position>
    <variables><variable name="a_new_variable">1</variable></variables></object>"#;

fn start(model: &Model) -> Game<Interpreter> {
    Game::new(model.data, Interpreter::new(model.program), SEED)
}

fn edited(game: &Game<Interpreter>, model: &Model) -> Game<Interpreter> {
    game.carry_over(model.data, Interpreter::new(model.program), SEED)
}

fn load_text(folder: &Path, xml: &str) -> Model {
    fs::write(folder.join("edited.xml"), xml).unwrap();
    load(&folder.join("edited.xml")).unwrap()
}

fn play(game: &mut Game<Interpreter>, bot: &mut Bot, frames: u32) {
    (0..frames).for_each(|_| game.step(bot.events(game)));
}

fn number_after(game: &mut Game<Interpreter>, frames: u32, object: &str, name: &str) -> f32 {
    (0..frames).for_each(|_| game.step(&[]));
    let object = game.report().into_iter().find(|it| it.name.ends_with(object)).unwrap();
    object.numbers.iter().chain(&object.variables).find(|number| number.0 == name).unwrap().1
}

fn old_objects(game: &Game<Interpreter>) -> Vec<ObjectReport> {
    game.report().into_iter().filter(|object| !object.name.ends_with("newcomer")).collect()
}

#[test]
fn our_games_go_on_as_if_nothing_had_been_renumbered() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("assets")).unwrap();
    for asset in files_in(&repository().join("games/assets")) {
        fs::copy(&asset, folder.path().join("assets").join(asset.file_name().unwrap())).unwrap();
    }
    let games = games_in(&repository().join("games"));
    for path in games.into_iter().filter(|game| !game.with_extension("yaml").exists()) {
        let model = load(&path).unwrap();
        let renumbered =
            load_text(folder.path(), &fs::read_to_string(&path).unwrap().replacen("<objects>", NEWCOMER, 1));
        let (mut game, mut bot) = (start(&model), Bot::new(model.data, SEED));
        for _ in 0..6 {
            play(&mut game, &mut bot, 137);
            // A key that is down would be taken up anew, as it is when the state changes.
            game.step(&Vec::from_iter(Key::ALL.iter().map(|&key| Event::Release(key))));
            let (mut twin, mut twins_bot) = (edited(&game, &renumbered), bot.clone());
            for frames in [0, 60] {
                play(&mut game, &mut bot, frames);
                play(&mut twin, &mut twins_bot, frames);
                let place = format!("{}, frame {}, {frames} after the edit", path.display(), game.frame());
                assert_eq!((twin.state().name, twin.frame()), (game.state().name, game.frame()), "{place}");
                let (found, expected) = (old_objects(&twin), old_objects(&game));
                found.iter().zip(&expected).for_each(|(found, expected)| assert_eq!(found, expected, "{place}"));
                assert_eq!(found.len(), expected.len(), "{place}");
            }
        }
    }
}

#[test]
fn what_play_has_not_changed_follows_the_edit() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&load_text(folder.path(), CART));
    game.step(&[Event::Press(Key::Enter), Event::Press(Key::Right), Event::Press(Key::Space)]);
    (0..4).for_each(|_| game.step(&[]));

    let edits =
        [("<x>50</x><y>40</y>", "<x>5</x><y>70</y>"), ("\"right\">2<", "\"right\">7<"), ("\"best\">0", "\"best\">9")];
    let xml = edits.iter().fold(CART.to_owned(), |xml, (old, new)| xml.replace(old, new));
    let mut game = edited(&game, &load_text(folder.path(), &xml));
    game.step(&[]);
    let [record, cart, clock] = &game.report()[..] else { panic!("there are three objects") };
    assert_eq!(cart.numbers[..2], [("x", 50.0 + 5.0 * 2.0 + 7.0), ("y", 70.0)]);
    assert_eq!((record.variables[0], clock.numbers[0]), (("best", 1.0), ("x", 6.0)));
}

#[test]
fn a_state_that_is_gone_uncovers_the_one_below() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&load_text(folder.path(), CART));
    game.step(&[Event::Press(Key::Enter), Event::Press(Key::P)]);
    assert_eq!(game.state().name, "paused");
    assert_eq!(edited(&game, &load_text(folder.path(), &CART.replace("paused", "resting"))).state().name, "playing");
}

#[test]
fn moves_are_counted_again_after_an_edit() {
    let xml = include_str!("cases/boards/moves_are_counted_again_after_any_change_to_a_piece.xml");
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&load_text(folder.path(), xml));
    let moves_later = |game: &mut Game<Interpreter>, events: &[Event]| {
        game.step(events);
        number_after(game, 3, "fox", "moves")
    };
    assert_eq!(moves_later(&mut game, &[Event::Press(Key::H)]), 2.0);

    // The fox's second step now leads to where play has put the goose.
    let mut game = edited(&game, &load_text(folder.path(), &xml.replace("<x>0</x><y>1</y>", "<x>1</x><y>1</y>")));
    assert_eq!(moves_later(&mut game, &[]), 1.0);
    assert_eq!(moves_later(&mut game, &[Event::Press(Key::D)]), 2.0);
}

#[test]
fn a_surface_counts_where_an_edit_or_the_play_has_put_it() {
    let xml = include_str!("cases/forces/a_surface_that_has_stood_still_counts_where_it_is_now.xml");
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&load_text(folder.path(), xml));
    assert_eq!(number_after(&mut game, 4, "mower", "vy"), 1.0);

    let mut moved = edited(&game, &load_text(folder.path(), &xml.replace("<x>0</x>", "<x>145</x>")));
    assert_eq!(number_after(&mut moved, 4, "mower", "vy"), 0.0625);

    game.step(&[Event::Press(Key::M)]);
    assert_eq!(number_after(&mut game, 3, "mower", "vy"), 0.0625);
    let mut game = edited(&game, &load_text(folder.path(), xml));
    assert_eq!(number_after(&mut game, 4, "mower", "vy"), 0.0625 * 0.0625);
}

#[test]
fn a_waiting_player_may_have_more_timers_than_the_present_one() {
    const XML: &str = r#"<game><window name="t"><width>99</width><height>99</height></window>
        <kit><object name="bomb"><variables><variable name="rings">0</variable></variables>
            <timers><timer><every>1</every><inc variable="self.rings" /></timer></timers></object></kit>
        <states><state name="main"><inputs>
            <input button="t"><turns><player /><player /></turns></input>
            <input button="s"><spawn object="bomb" /></input>
            <input button="p"><pass /></input>
        </inputs></state></states></game>"#;
    let tap = |key| [Event::Press(key), Event::Release(key)];
    let model = load_text(tempfile::tempdir().unwrap().path(), XML);
    let mut game = start(&model);
    game.step(&[&tap(Key::T)[..], &tap(Key::S).repeat(70)].concat());
    game.step(&tap(Key::P));

    let mut game = edited(&game, &model);
    game.step(&tap(Key::P));
    assert_eq!(number_after(&mut game, 57, "bomb.70", "rings"), 0.0);
    assert_eq!(number_after(&mut game, 1, "bomb.70", "rings"), 1.0);
}

/// The cases of one topic have many names in common, and little else.
#[test]
fn any_game_can_become_another() {
    let models: Vec<_> = CASES.iter().filter_map(|case| case.model.as_ref().ok()).collect();
    for neighbours in models.windows(4) {
        let (mut game, mut bot) = (start(neighbours[0]), Bot::new(neighbours[0].data, SEED));
        play(&mut game, &mut bot, 20);
        for model in &neighbours[1..] {
            let mut game = edited(&game, model);
            play(&mut game, &mut bot.clone(), 20);
            assert_eq!(game.frame(), 40);
        }
    }
}
