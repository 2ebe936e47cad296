//! Below the limits, the work of loading grows no faster than the file. The bytes that it allocates stand for the
//! work, since they are the same on every machine.

use super::stages::{load_game, with_file};
use super::texts::{DOT, PLACE, VARIABLE, dot, each, every_frame, game};

#[track_caller]
fn assert_linear(is_valid: bool, write: impl Fn(usize) -> String) {
    let [small, large] = [250, 2000].map(|count| {
        let load = |path: &_| allocation_counter::measure(|| assert_eq!(load_game(path).is_ok(), is_valid));
        with_file("game.xml", write(count), load).bytes_total
    });
    assert!(large < small * 11, "8 times the file took {} times the bytes", large / small);
}

fn in_alternating_classes(parts: &str) -> impl Fn(usize) -> String {
    move |count| {
        game("", &each(count, |n| format!("<object name='o{n}' class='c{}'>{DOT}{PLACE}{parts}</object>", n % 2)))
    }
}

#[test]
fn objects_that_touch_a_scattered_class() {
    let rules = "<collisions><collision class='c0' unless='c1'><bounce /></collision></collisions>";
    assert_linear(true, in_alternating_classes(rules));
}

#[test]
fn objects_that_ask_about_a_scattered_class() {
    let question = "<condition class='c1' variable='v' total='sum'><above>1</above></condition>";
    let rule = format!("<collision>{question}<count class='c0' into='self.v' /></collision>");
    assert_linear(true, in_alternating_classes(&format!("{VARIABLE}<collisions>{rule}</collisions>")));
}

#[test]
fn objects_that_change_a_listed_group() {
    let commands = every_frame("<set variable='g.v'>1</set><despawn object='g' />");
    assert_linear(true, |count| {
        let members = format!("<member>{PLACE}</member>").repeat(count);
        game(
            "",
            &format!(
                "<group name='g'>{DOT}{VARIABLE}{members}</group>{}",
                each(count, |n| dot(&format!("o{n}"), &commands))
            ),
        )
    });
}

#[test]
fn mistakes_on_one_line() {
    assert_linear(false, |count| game("", &"<objcet name='é' />".repeat(count)));
}

#[test]
fn unknown_names_among_many_known_ones() {
    assert_linear(false, |count| {
        let sounds = each(count, |n| format!("<sound name='s{n}'><note pitch='A4'>1</note></sound>"));
        game(
            &format!("<sounds>{sounds}</sounds>"),
            &dot("a", &every_frame(&each(count, |n| format!("<play sound='x{n}' />")))),
        )
    });
}

#[test]
fn a_mistake_far_into_a_line_has_its_column() {
    let text = game("", &format!("<!--{}--><objcet />", "é".repeat(5000)));
    let column = text.split("<objcet").next().unwrap().chars().count() + 1;
    let messages = with_file("game.xml", text, load_game).unwrap_err();
    assert!(messages.contains(&format!("game.xml:1:{column}\n")) && messages.contains("é--><objcet />"), "{messages}");
}
