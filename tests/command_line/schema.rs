//! `xgegen schema`, and with the feature `xmllint-tests` what a real validator makes of it.

use std::fs;

use super::Desk;
use crate::files::repository;

#[test]
fn the_committed_schema_is_fresh() {
    let committed = fs::read_to_string(repository().join("games/xgedef.xsd")).unwrap();
    let is_fresh = Desk::new().xgegen("schema").ends(0).out.lines().eq(committed.lines());
    assert!(is_fresh, "to update it: cargo run -- schema > games/xgedef.xsd");
}

#[test]
fn every_element_and_attribute_is_documented() {
    let text = Desk::new().xgegen("schema").ends(0).out;
    let schema = roxmltree::Document::parse(&text).unwrap();
    let declared: Vec<_> =
        schema.descendants().filter(|node| matches!(node.tag_name().name(), "element" | "attribute")).collect();
    assert!(declared.iter().any(|node| node.attribute("name") == Some("bounce")));
    for node in declared {
        let line = node.first_element_child().and_then(|annotation| annotation.first_element_child()?.text());
        assert!(line.is_some_and(|line| line.ends_with('.')), "{node:?}");
    }
}

#[cfg(feature = "xmllint-tests")]
mod xmllint {
    use std::path::PathBuf;

    use super::super::{CART, Desk, Ran};
    use crate::files::{files_in, games_in, repository};

    fn validate(desk: &Desk, games: impl IntoIterator<Item = PathBuf>) -> Ran {
        let mut xmllint = desk.command("xmllint", "--noout --nonet --schema");
        xmllint.arg(repository().join("games/xgedef.xsd")).args(games).output().unwrap().into()
    }

    #[test]
    fn accepts_our_games_the_language_cases_and_new_games() {
        let desk = Desk::new();
        desk.xgegen("new plain").ends(0);
        desk.xgegen("new joined --components").ends(0);
        desk.edit("cart.xml", "<pop />", "<pop> <!-- back --> </pop><pass>\n</pass>");
        let mut folders = files_in(&repository().join("tests/language/cases"));
        folders.extend([repository().join("games"), desk.path("")]);
        validate(&desk, folders.iter().flat_map(|folder| games_in(folder))).ends(0);
    }

    #[test]
    fn refuses_broken_games_as_check_does() {
        const NOT_VALID: i32 = 3;
        let desk = Desk::new();
        let before_states = [
            "<colours />",
            "<window name='again'><width>9</width><height>9</height></window>",
            "<sounds />",
            "<sounds>la<sound name='s'><rest>1</rest></sound></sounds>",
            "<sounds><sound><rest>1</rest></sound></sounds>",
            "<sounds><sound name='s' wave='round'><rest>1</rest></sound></sounds>",
            "<sounds><sound name='s'><loop /></sound></sounds>",
            "<paths><path name='p'><home /></path></paths>",
            "<styles><style name='s'><color char='ab'>color.red</color></style></styles>",
        ];
        let in_a_piece = [
            "<sprite><circle /><rectangle /></sprite>",
            "<sprite><polygon><point><x>0</x><y>0</y></point><point><x>1</x><y>1</y></point></polygon></sprite>",
            "<position><x>1</x><x>2</x></position>",
            "<pivot><x>1</x></pivot>",
            "<drag><formula><add><augend>1</augend></add></formula></drag>",
            "<active>yes</active>",
            "<most>0</most>",
            "<timers><timer><die /></timer></timers>",
            "<timers><timer><after>1</after><bounce /></timer></timers>",
            "<timers><timer><after>1</after><die>now</die></timer></timers>",
            "<timers><timer delay='1'><after>1</after></timer></timers>",
        ];
        let piece = |parts| format!("<kit><object name='piece'>{parts}</object></kit>");
        let with = |part: &str| desk.write("cart.xml", &CART.replace("</window>", &format!("</window>{part}")));
        with(&piece("<most>1</most>"));
        validate(&desk, ["cart.xml".into()]).ends(0);
        for part in before_states.map(str::to_owned).into_iter().chain(in_a_piece.map(piece)) {
            with(&part);
            let statuses = [validate(&desk, ["cart.xml".into()]).status, desk.xgegen("check cart.xml").status];
            assert_eq!(statuses, [Some(NOT_VALID), Some(1)], "{part}");
        }
    }
}
