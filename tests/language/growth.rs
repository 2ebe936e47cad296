//! There is one generated function for each rule as written, however often the rule is used.

use std::fs;

use xgegen::emit;

use super::load;

const GAME: &str = include_str!("growth.xml");

#[test]
fn one_more_scene_from_another_adds_no_function() {
    let scene = r#"<scene name="attic" from="hall">
        <ways><way name="door" scene="cellar" /></ways>
        <variables><variable name="haste">3</variable></variables>
    </scene>"#;
    assert_eq!(functions_with("</scenes>", scene), functions(GAME));
}

#[test]
fn one_more_kit_take_adds_no_function() {
    let take = r#"<object name="third" from="bat"><position><x>90</x></position></object>"#;
    assert_eq!(functions_with("<!-- more objects -->", take), functions(GAME));
}

#[test]
fn one_more_rule_does_add_one() {
    let take = r#"<object name="third" from="bat">
        <timers><timer><after>2</after><die /></timer></timers>
    </object>"#;
    assert!(functions_with("<!-- more objects -->", take) > functions(GAME));
}

fn functions_with(before: &str, more: &str) -> usize {
    assert!(GAME.contains(before));
    functions(&GAME.replace(before, &format!("{more}{before}")))
}

fn functions(game: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("growth.xml");
    fs::write(&path, game).unwrap();
    let modules = emit::modules(&load(&path).unwrap_or_else(|messages| panic!("{messages}")));
    let count = |contents: &[u8]| String::from_utf8_lossy(contents).split_whitespace().filter(|&it| it == "fn").count();
    modules.iter().map(|(_, contents)| count(contents)).sum()
}
