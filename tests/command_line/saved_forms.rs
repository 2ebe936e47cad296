//! Files as editors and people save them mean what the clean ones mean.

use std::fs;

use serde_json::{Value, json};

use super::{DRIVE, Desk, Ran};

const GAME: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<game>
  <window name="Café"><width>200</width><height>100</height></window>
  <variables><variable name="größe">125.5</variable></variables>
  <states>
    <state name="entrée">
      <objects>
        <object name="piñata">
          <sprite><bitmap><row>*..*</row><row>.**.</row><color>color.red</color></bitmap></sprite>
          <position><x>größe</x><y>40</y></position>
        </object>
        <object name="sign">
          <sprite><text><content>Voilà</content><size>16</size></text></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="flag">
          <sprite><svg><path>my flag.svg</path><hide>côté</hide></svg></sprite>
          <position><x>0</x><y>50</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
"#;

const FLAG: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="8" height="4">
  <rect width="4" height="4" fill="blue" />
  <rect id="côté" x="4" width="4" height="4" fill="blue" />
</svg>
"#;

const SPEC: &str = "\
components:
  Santé:
    parameters: { max: f32, armour: f32 }
entities:
  Rat:
    components: { Santé: { max: 3, armour: 1 } }
  King:
    components: { Santé: { max: 9, armour: 1 } }
";

fn with_line_breaks_and_marks(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("a byte-order mark", format!("\u{feff}{text}").into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no last line break", text.trim_end().into()),
    ]
}

fn in_unicode(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{}", text.replace("UTF-8", "UTF-16").replace('\n', "\r\n"));
    let mut forms = with_line_breaks_and_marks(text);
    forms.push(("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()));
    forms.push(("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()));
    forms
}

fn as_xml(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let mut forms = in_unicode(text);
    forms.push(("Latin-1", latin_1(&text.replace("UTF-8", "ISO-8859-1"))));
    forms.push(("Windows-1252", latin_1(&text.replace("\"UTF-8\"", "'windows-1252'"))));
    forms.push(("tabs", text.replace("  ", "\t").into()));
    forms.push(("one line", text.replace('\n', "").into()));
    forms.push(("no declaration", text.split_once('\n').unwrap().1.into()));
    forms
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

/// The world and the picture of a game's first frame. Neither file may cause a message.
#[track_caller]
fn play(game: impl AsRef<[u8]>, flag: impl AsRef<[u8]>) -> (Value, Vec<u8>) {
    let desk = Desk::new();
    desk.write_bytes("my games/my flag.svg", flag);
    desk.write_bytes("my games/fête 2.xml", game);
    let mut command = desk.command(env!("CARGO_BIN_EXE_xgegen"), "run --headless --frames 1 --dump --screenshot a.png");
    let ran = Ran::from(command.arg("my games/fête 2.xml").output().unwrap());
    assert_eq!(ran.messages, "");
    (ran.json(), fs::read(desk.path("a.png")).unwrap())
}

#[test]
fn a_game_and_its_drawings_may_be_saved_in_any_way() {
    let clean = play(GAME, FLAG);
    assert_eq!(clean.0["objects"]["entrée.piñata"]["x"], 125.5);
    for ((form, game), (_, flag)) in as_xml(GAME).into_iter().zip(as_xml(FLAG)) {
        assert!(play(game, flag) == clean, "{form}");
    }
}

#[test]
fn a_value_may_be_written_in_any_way_that_xml_allows() {
    let clean = play(GAME, FLAG);
    let spellings = [
        ("125.5", "12<!-- or 13? -->5.5"),
        ("125.5", "<![CDATA[125]]>.5"),
        ("125.5", "&#49;2&#x35;.5"),
        ("125.5", "\n\t125.5\n"),
        (">200<", ">2<!-- wide -->0<![CDATA[0]]><"),
        ("*..*", "*.<!-- the middle -->.*"),
        ("*..*", "<![CDATA[*.]]>&#46;*"),
        ("Voilà", "Voil<?editor fold?>&#224;"),
        ("\"größe\"", "'gr&#246;&#xDF;e'"),
    ];
    for (plain, spelling) in spellings {
        assert!(GAME.contains(plain) && play(GAME.replace(plain, spelling), FLAG) == clean, "{spelling}");
    }
}

#[test]
fn names_may_be_in_any_script() {
    for name in ["ширина", "幅", "عرض", "चौड़ाई", "กว้าง", "ro\u{302}le"] {
        let (world, _) = play(GAME.replace("größe", name).replace("piñata", name), FLAG);
        assert_eq!(world["objects"][format!("entrée.{name}")]["x"], 125.5);
    }
}

#[test]
fn a_spec_may_be_saved_in_any_way_and_use_anchors() {
    let desk = Desk::new();
    let shared = SPEC.replace("{ max: 3", "&weak { max: 3").replace("max: 9, armour: 1", "<<: *weak, max: 9");
    for (form, spec) in in_unicode(SPEC).into_iter().chain([("anchors", shared.into())]) {
        desk.write_bytes("rats.yaml", spec);
        let king = &desk.xgegen("describe rats.yaml").json()["entities"]["King"];
        assert_eq!(king["parameters"], json!({"Santé": {"max": "9", "armour": "1"}}), "{form}");
    }
}

#[test]
fn an_input_script_may_be_in_utf_16_and_have_any_line_breaks() {
    let desk = Desk::new();
    for (form, script) in in_unicode(&format!("# Départ\n{}", DRIVE.replace(' ', "\t"))) {
        desk.write_bytes("drive.txt", script);
        let world = desk.xgegen("run cart.xml --headless --input drive.txt --dump").json();
        assert_eq!(world["objects"]["playing.cart"]["x"], 60.0, "{form}");
    }
}

#[test]
fn a_demo_is_recorded_in_the_files_declared_encoding() {
    let desk = Desk::new();
    let head = latin_1("<?xml version='1.0' encoding='ISO-8859-1'?>\n<!-- Départ -->\n");
    desk.write_bytes("cart.xml", [&head, super::CART.as_bytes(), &latin_1("<!-- Arrivée -->")].concat());
    desk.xgegen("run cart.xml --record-demo --headless --input drive.txt").ends(0);
    let written = fs::read(desk.path("cart.xml")).unwrap();
    assert!(written.starts_with(&head) && written.ends_with(&latin_1("</demo>\n</game>\n<!-- Arrivée -->")));
}

#[test]
fn a_form_that_could_be_misread_is_refused_with_its_cause() {
    let desk = Desk::new();
    let drive = "run cart.xml --headless --input drive.txt";
    let cases = [
        ("check a.xml", latin_1(GAME), "line 3 is not valid UTF-8; save the file as UTF-8"),
        ("check a.xml", super::CART.encode_utf16().flat_map(u16::to_le_bytes).collect(), "it holds NUL characters"),
        ("check a.yaml", SPEC.encode_utf16().flat_map(u16::to_be_bytes).collect(), "it holds NUL characters"),
        ("check a.xml", GAME.replace("125.5", "125,5").into(), "`125,5` has a decimal comma"),
        ("check a.xml", GAME.replace("125.5", "<random min='0' max='1,5' />").into(), "`1,5` has a decimal comma"),
        ("check a.xml", GAME.replace("125.5", "125\u{a0}+ 1").into(), "found the character U+00A0"),
        ("check a.xml", GAME.replace("125.5", "\u{2212}125").into(), "found `\u{2212}` (U+2212)"),
        ("check a.yaml", SPEC.replace("\n  Rat", "\n\tRat").into(), "use plain spaces to indent"),
        (drive, "0 pointer 1,5 2".into(), "`1,5` is not a number, such as `12` or `12.5`"),
        (drive, latin_1("# Départ"), "save the file as UTF-8"),
        (drive, [in_unicode(DRIVE).pop().unwrap().1, vec![0]].concat(), "save the file as UTF-8"),
        (drive, vec![0xff, 0xfe, 0, 0xd8], "save the file as UTF-8"),
    ];
    for (call, contents, cause) in cases {
        desk.write_bytes(call.rsplit(' ').next().unwrap(), contents);
        desk.xgegen(call).ends(1).says(cause);
    }
}
