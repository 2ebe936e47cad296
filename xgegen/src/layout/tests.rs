use std::path::Path;

use super::*;
use crate::xml::cases::{self, STATES, WINDOW, show};

#[test]
fn kit_cases() {
    run(include_str!("cases/kit.txt"));
}

#[test]
fn group_and_map_cases() {
    run(include_str!("cases/groups.txt"));
}

#[test]
fn stage_and_name_cases() {
    run(include_str!("cases/stages.txt"));
}

#[test]
fn a_large_grid_has_a_blueprint_for_each_kind_of_cell() {
    let (layout, mistakes) = load(game(
        r#"<objects><group name="g">$BODY<columns>400</columns><rows>250</rows><row number="odd" /></group></objects>"#,
    ));
    assert!(mistakes.is_empty());
    assert_eq!((layout.objects.len(), layout.blueprints.len()), (100_000, 2));
    assert_eq!(layout.lookup(None, "g.400.250", layout.root.span).unwrap().objects[0], 99_999..100_000);
}

#[test]
fn many_members_can_be_taken_alone_or_changed() {
    let each = |tag: &str| (0..10_000).map(|number| format!(r#"<{tag} name="m{number}" />"#)).collect::<String>();
    let kit = format!(r#"<kit><group name="g">$BODY{}</group></kit>"#, each("member"));
    for whole in ["", r#"<group name="g" />"#] {
        let (layout, mistakes) = load(game(&format!("{kit}<objects>{whole}{}</objects>", each("object"))));
        assert!(mistakes.is_empty());
        assert_eq!(layout.lookup(None, "g", layout.root.span).unwrap().objects[0], 0..10_000);
    }
}

#[test]
fn rows_cannot_select_without_end() {
    let rows = r#"<row number="odd" />"#.repeat(201);
    let grid =
        format!(r#"<objects><group name="g">$BODY<columns>1</columns><rows>9999</rows>{rows}</group></objects>"#);
    assert_eq!(load(game(&grid)).1, ["error: the `<row>`s select more than the limit of 1000000 rows"]);
}

#[test]
fn sets_cannot_double_without_end() {
    let set = |n: u32| format!(r#"<shows name="s{}"><show set="s{n}" /><show set="s{n}" /></shows>"#, n + 1);
    let sets: String = (0..60).map(set).collect();
    let first = r#"<shows name="s0"><show object="a" /></shows>"#;
    let (_, mistakes) = load(game(&format!(r#"<states>{first}{sets}<state name="s" /></states>"#)));
    assert_eq!(mistakes, ["error: the uses of sets pass the limit of 1000000 items here"]);
}

#[test]
fn corpus_games_have_no_mistake_but_cells_and_cards() {
    let Ok(files) = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/corpus/games")) else {
        return eprintln!("skipped: there is no corpus");
    };
    for path in files.map(|file| file.unwrap().path()).filter(|path| path.is_file()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let (_, mistakes) = load(text);
        assert!(mistakes.is_empty(), "{}: {mistakes:#?}", path.display());
    }
}

fn game(xml: &str) -> String {
    let xml = (xml.replace("$BODY", "$SPRITE$POSITION"))
        .replace("$SPRITE", "<sprite><circle><radius>1</radius></circle></sprite>")
        .replace("$POSITION", "<position><x>0</x><y>0</y></position>")
        .replace("$TILE", "<tile><width>8</width><height>8</height></tile>");
    format!("<game>{WINDOW}{xml}{}</game>", if xml.contains("<states>") { "" } else { STATES })
}

fn load(text: String) -> (Layout, Vec<String>) {
    let (document, mut diagnostics) = cases::read(text);
    (lay_out(document.unwrap(), &mut diagnostics), cases::messages(&diagnostics))
}

fn run(file: &str) {
    cases::run(file, game, |document, questions, diagnostics| {
        let layout = lay_out(document, diagnostics);
        let explained = |mistake: Diagnostic| match diagnostics.iter().any(|known| *known == mistake) {
            true => "(reported already)".to_owned(),
            false => [Some(mistake.message), mistake.help].into_iter().flatten().collect::<Vec<_>>().join(" | "),
        };
        questions.iter().map(|question| answer(&layout, question).unwrap_or_else(explained)).collect()
    });
}

fn answer(layout: &Layout, question: &str) -> Result<String, Diagnostic> {
    let span = layout.root.span;
    let scope = |name: &str| layout.stages.iter().position(|stage| stage.full_name == name);
    let object = |name: &str| layout.objects.iter().find(|object| object.name == name).expect(name);
    let names = |runs: &Runs| join(runs.iter().cloned().flatten().map(|index| layout.objects[index].name.clone()));
    let text = |value: &Option<Rc<Element>>| value.as_ref().map_or("-", |value| value.text()).to_owned();
    let found = |found: Found| {
        let copy = found.copy.map_or_default(|copy| format!("copy {copy} of "));
        format!("{copy}{}{}", if found.shared { "shared " } else { "" }, names(found.objects))
    };
    Ok(match question.split(' ').collect::<Vec<_>>()[..] {
        ["objects"] => join(layout.objects.iter().map(|it| it.name.clone() + if it.template { "*" } else { "" })),
        ["blueprints"] => join(layout.objects.iter().map(|object| object.blueprint.to_string())),
        ["class", class] => names(layout.class(class)),
        ["groups", "of", name] => {
            join(layout.blueprints[object(name).blueprint].groups.iter().map(|&it| layout.groups[it].name.clone()))
        }
        ["place", "of", name] => match &object(name).place {
            Place::Cell { column, row, gap_left, .. } => format!("cell {column},{row} gap {}", text(gap_left)),
            Place::Tile { column, row, .. } => format!("tile {column},{row}"),
            Place::Alone => "alone".into(),
        },
        ["slots"] => join(layout.grids[0].rows.iter().map(|row| show(&row.slot.as_ref().unwrap().children[0]))),
        ["gaps"] => join(layout.grids[0].rows.iter().map(|row| text(&row.gap_above))),
        [tag, "of", name] => {
            join(layout.blueprints[object(name).blueprint].element.children_named(tag).map(|part| show(part)))
        }
        [list, "in", stage] => {
            let stage = &layout.stages[scope(stage).unwrap()];
            let items = match list {
                "shows" => &stage.shows,
                "inputs" => &stage.inputs,
                "conditions" => &stage.conditions,
                "timers" => &stage.timers,
                "ways" => &stage.ways,
                "variables" => &stage.variables,
                _ => stage.music.as_slice(),
            };
            join(items.iter().map(|item| show(item)))
        }
        [name, "from", stage] => found(layout.lookup(scope(stage), name, span)?),
        ["value", name, "from", stage] => found(layout.lookup_any_case(scope(stage), name, span)?),
        ["scene", name, "from", at] => layout.stages[layout.lookup_scene(scope(at), name, span)?].full_name.clone(),
        ["map", name, "from", stage] => {
            join(layout.lookup_map(scope(stage), name, span)?.into_iter().map(|map| layout.maps[map].name.clone()))
        }
        ["state", name] => layout.lookup_state(name, span)?.to_string(),
        _ => panic!("`{question}` is not a question"),
    })
}

fn join(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}
