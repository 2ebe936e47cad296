//! Whatever an author writes in a name, a title or a text, the generated files have the same structure.

use std::collections::BTreeMap;
use std::path::PathBuf;

use proc_macro2::{TokenStream, TokenTree};
use pulldown_cmark::{Event, Options, Parser};

use super::generating::files;
use super::{Desk, Ran};

/// Every `$` is the text under test. Names that arithmetic reads are left out, since they are only letters.
const GAME: &str = r#"<game>
  <window name="a$"><width>200</width><height>100</height></window>
  <variables><variable name="b$">1</variable></variables>
  <sounds><sound name="c$"><note pitch="A4">1</note></sound></sounds>
  <paths><path name="d$"><speed>1</speed><step><x>1</x><y>1</y><play sound="c$" /></step></path></paths>
  <styles><style name="e$"><size>8</size></style></styles>
  <states>
    <state name="f$">
      <scenes>
        <scene name="g$">
          <ways><way name="h$" scene="g$" /></ways>
          <objects>
            <object name="i$" class="j$">
              <sprite name="k$"><text style="e$"><content>l$</content></text></sprite>
              <sprite name="m$"><circle><radius>4</radius></circle></sprite>
              <position><x>0</x><y>0</y></position>
              <variables><variable name="n$"><random min="0" max="1" /></variable></variables>
              <collisions><collision class="j$" sprite="k$"><become sprite="m$" /></collision></collisions>
              <actions><action name="o$"><inc variable="self.n$" /><follow path="d$" /></action></actions>
              <timers><timer name="p$"><every>1</every><enter way="h$" /></timer></timers>
            </object>
          </objects>
        </scene>
      </scenes>
      <inputs><input button="a"><trigger object="i$" action="o$" /></input></inputs>
      <conditions><condition name="q$" class="j$"><remaining>0</remaining><reset /></condition></conditions>
    </state>
  </states>
</game>"#;

const HOSTILE: [&str; 7] = [
    "\"; fn evil() {} const X: &str = \"\\\"#'",
    "*/ evil!() /* // }",
    "{{ 7 * 7 }} {% raw %} {# {0}",
    "\n```\nevil();\n```\n\n    evil();\n~~~\nx",
    "\r\n[build-dependencies]\nevil = \"1\"\r#![evil]",
    "<script>evil()</script> [a](b) ![c](d) `e` &amp; | *f* _g_",
    "\u{202e}live\u{2066} \u{2028}x\u{85}y",
];

#[test]
fn an_authors_text_changes_only_literals_and_names() {
    let plain = structure_with("plain");
    for text in HOSTILE {
        let hostile = structure_with(text);
        assert!(hostile.keys().eq(plain.keys()), "{text:?}");
        for (path, structure) in hostile {
            assert_eq!(structure, plain[&path], "{} with {text:?}", path.display());
        }
    }
}

/// What is left of each generated file without the author's words.
fn structure_with(text: &str) -> BTreeMap<PathBuf, String> {
    let desk = Desk::new();
    let escaped: String = text.chars().map(|letter| format!("&#{};", letter as u32)).collect();
    let in_name = if cfg!(unix) { text.replace('/', "") } else { String::new() };
    let name = format!("z{in_name}.xml");
    desk.write(&name, &GAME.replace('$', &escaped));
    Ran::from(desk.command(env!("CARGO_BIN_EXE_xgegen"), "generate -o out").arg(&name).output().unwrap()).ends(0);

    let ours = files(&desk.path("out")).into_iter().filter(|(path, _)| !path.starts_with("runtime"));
    let structure = |(path, bytes): (PathBuf, Vec<u8>)| {
        let text = String::from_utf8_lossy(&bytes);
        let structure = match path.extension().and_then(|ending| ending.to_str()) {
            Some("rs") => {
                // rustc refuses these in comments and literals alike.
                assert!(!text.contains(['\u{202e}', '\u{2066}', '\r']), "{text}");
                of_rust(text.parse().unwrap())
            }
            Some("toml") => of_manifest(&text),
            Some("md") => of_markdown(&text),
            _ => String::new(),
        };
        (path, structure)
    };
    ours.map(structure).collect()
}

/// Commas, and the braces round an arm, come and go with the length of a line.
fn of_rust(tokens: TokenStream) -> String {
    let spell = |token| match token {
        TokenTree::Group(group) => match syn::parse2::<syn::MetaNameValue>(group.stream()).map(|meta| meta.value) {
            Ok(syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(doc), .. })) => of_markdown(&doc.value()),
            _ => of_rust(group.stream()),
        },
        TokenTree::Ident(_) => "name ".to_owned(),
        TokenTree::Literal(_) => "literal ".to_owned(),
        TokenTree::Punct(mark) => mark.to_string().replace([',', ';'], ""),
    };
    tokens.into_iter().map(spell).collect()
}

fn of_manifest(text: &str) -> String {
    let mut manifest: toml::Table = text.parse().unwrap();
    manifest["package"]["name"] = "".into();
    manifest.to_string()
}

fn of_markdown(text: &str) -> String {
    let spell = |event| match event {
        Event::Text(_) => String::new(),
        Event::Code(_) => "code ".to_owned(),
        other => format!("{other:?} "),
    };
    let extensions = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_FOOTNOTES;
    Parser::new_ext(text, extensions).map(spell).collect()
}
