//! The on-screen keys with which a game is played on a touch screen: which there are, and under which thumb.

use heck::ToTitleCase;
use indexmap::IndexMap;
use minijinja::{Value, context};
use xgegen_runtime::data::Binding;
use xgegen_runtime::{Key, Word};

const DIRECTIONS: [&str; 4] = ["up", "left", "right", "down"];
const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Right, Key::Down];
const LETTERS: [Key; 4] = [Key::W, Key::A, Key::D, Key::S];

/// Buttons that lie together. The classes are those of the page's style.
pub struct Group {
    class: String,
    buttons: Vec<Button>,
}

struct Button {
    /// Its place in [`Key::ALL`].
    key: usize,
    label: String,
    class: &'static str,
}

impl From<Group> for Value {
    fn from(Group { class, buttons }: Group) -> Self {
        let buttons = buttons.into_iter().map(|Button { key, label, class }| context! { key, label, class });
        context! { class, buttons => Vec::from_iter(buttons) }
    }
}

/// One button for each binding. They are the same in every state, so that none moves from under a thumb.
pub fn groups<'a>(bindings: impl Iterator<Item = &'a Binding>) -> Vec<Group> {
    let mut only_leaves = IndexMap::new();
    for binding in bindings {
        if let Some(key) = best_key(binding) {
            *only_leaves.entry(key).or_insert(!matches!(key, Key::Space | Key::Enter)) &= binding.leaves;
        }
    }
    let has = |key| only_leaves.contains_key(&key);
    let steers_by_letters = (has(Key::W) && has(Key::S)) || (has(Key::A) && has(Key::D));
    let mut cross = |keys: [Key; 4]| -> Vec<_> {
        let used = keys.into_iter().zip(DIRECTIONS).filter(|(key, _)| only_leaves.shift_remove(key).is_some());
        used.map(|(key, direction)| button(key, direction)).collect()
    };
    let (letters, arrows) = (if steers_by_letters { cross(LETTERS) } else { Vec::new() }, cross(ARROWS));
    let others = |leaves| only_leaves.iter().filter(move |key| *key.1 == leaves).map(|(&key, _)| button(key, ""));

    let has_two_crosses = !letters.is_empty() && !arrows.is_empty();
    let (arrows_place, actions_place) =
        if has_two_crosses { ("right-hand", "between") } else { ("left-hand", "right-hand") };
    let groups = [
        Group { class: "menu".into(), buttons: others(true).collect() },
        Group { class: "cross left-hand".into(), buttons: letters },
        Group { class: format!("cross arrows {arrows_place}"), buttons: arrows },
        Group { class: format!("actions {actions_place}"), buttons: others(false).collect() },
    ];
    groups.into_iter().filter(|group| !group.buttons.is_empty()).collect()
}

/// An arrow if there is one, and otherwise the first key of the keyboard, or else of the mouse or a pad.
fn best_key(binding: &Binding) -> Option<Key> {
    // A tap is the left mouse button, and games give the high function keys to their computer players.
    let wanted =
        binding.keys.iter().copied().filter(|key| *key != Key::MouseLeft && !(Key::F9..=Key::F15).contains(key));
    wanted.min_by_key(|key| (!ARROWS.contains(key), *key >= Key::MouseLeft))
}

fn button(key: Key, class: &'static str) -> Button {
    let label = match key {
        Key::Escape => "Esc".into(),
        Key::Backspace => "⌫".into(),
        _ if (Key::Num0..=Key::Num9).contains(&key) || key.word().len() == 1 => {
            key.word().trim_start_matches("num").to_uppercase()
        }
        _ => format!("{key:?}").to_title_case().replace("Numpad", "Num "),
    };
    Button { key: key as usize, label, class }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bindings are parted by commas, and `>` begins one that leaves its state.
    fn laid_out(bindings: &str) -> String {
        let binding = |text: &str| Binding {
            keys: Vec::from_iter(text.split_whitespace().filter_map(Key::from_word)).leak(),
            leaves: text.starts_with('>'),
            ..Binding::DEFAULT
        };
        let spelled = |group: &Group| {
            let labels: Vec<_> = group.buttons.iter().map(|button| button.label.as_str()).collect();
            format!("{}: {}", group.class, labels.join(", "))
        };
        Vec::from_iter(groups(Vec::from_iter(bindings.split(", ").map(binding)).iter()).iter().map(spelled)).join("; ")
    }

    #[test]
    fn one_player_steers_with_the_left_thumb() {
        assert_eq!(
            laid_out("> space, a left, d right, pad1.a lshift, > p escape, > num2, > z, z"),
            "menu: P, 2; cross arrows left-hand: Left, Right; actions right-hand: Space, Left Shift, Z"
        );
    }

    #[test]
    fn two_players_have_a_side_each() {
        assert_eq!(
            laid_out("up, down, w, s, /"),
            "cross left-hand: W, S; cross arrows right-hand: Up, Down; actions between: /"
        );
    }

    #[test]
    fn taps_and_the_computers_keys_need_no_button() {
        assert_eq!(laid_out("mouse.left, f12, f1, d, mouse.right"), "actions right-hand: F1, D, Mouse Right");
    }
}
