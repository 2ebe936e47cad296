//! Input past a limit of `docs/limits.md` is refused or stopped with its message, in under 500 MB.
//!
//! `--nocapture` shows the time and the memory that each takes.

use std::fs::{self, File};
use std::path::Path;
use std::time::Instant;

use xgegen::spec::Host;
use xgegen_runtime::play::Script;

use super::stages::{generate_spec, load_game, play, with_file};
use super::texts::{DOT, PLACE, VARIABLE, WINDOW, dot, each, every_frame, game};

const CELLS: &str = "<tile><width>9</width><height>9</height></tile><position><x>0</x><y>0</y></position><cells />";

#[track_caller]
fn assert_refused(words: &str, attempt: impl FnOnce() -> Result<(), String>) {
    let (mut outcome, began) = (Ok(()), Instant::now());
    let megabytes = allocation_counter::measure(|| outcome = attempt()).bytes_max / 1_000_000;
    println!("{:5} ms {megabytes:4} MB  {words}", began.elapsed().as_millis());
    let messages = outcome.expect_err(words);
    assert!(messages.contains(words), "no `{words}` in:\n{messages:.2000}");
    assert!(megabytes < 500, "`{words}` took {megabytes} MB");
}

#[track_caller]
fn game_is_refused(words: &str, text: String) {
    game_with_file_is_refused(words, text, |_| ());
}

/// `make` writes the file `asset` beside the game.
#[track_caller]
fn game_with_file_is_refused(words: &str, text: String, make: impl FnOnce(&Path)) {
    with_file("game.xml", text, |path| {
        make(&path.with_file_name("asset"));
        assert_refused(words, || load_game(path).map(drop));
    });
}

#[track_caller]
fn spec_is_refused(words: &str, text: String) {
    with_file("spec.yaml", text, |path| assert_refused(words, || generate_spec(path, Host::Program)));
}

#[track_caller]
fn game_is_stopped(words: &str, text: String) {
    let model = with_file("game.xml", text, load_game).unwrap();
    assert_refused(words, || play(&model, 300_000));
}

fn showing(picture: &str) -> String {
    game("", &format!("<object name='a'><sprite>{picture}</sprite>{PLACE}</object>"))
}

fn grid(name: &str, columns: u32, rows: u32, more: &str) -> String {
    format!("<group name='{name}'>{DOT}{PLACE}<columns>{columns}</columns><rows>{rows}</rows>{more}</group>")
}

#[test]
fn of_files() {
    let enlarge = |path: &Path| File::create(path).unwrap().set_len((64 << 20) + 1).unwrap();
    with_file("large", "", |path| {
        enlarge(path);
        assert_refused("limit of 32 MiB", || load_game(path).map(drop));
        assert_refused("limit of 1 MiB", || generate_spec(path, Host::Program));
        assert_refused("limit of 64 MiB", || Script::read(path).map(drop).map_err(|messages| messages.concat()));
    });
    game_with_file_is_refused("limit of 32 MiB", showing("<image><path>asset</path></image>"), enlarge);
    #[cfg(unix)]
    assert_refused("limit of 32 MiB", || load_game(Path::new("/dev/zero")).map(drop));
}

#[test]
fn of_xml_and_the_window() {
    let plain = game("", &dot("a", ""));
    game_is_refused("limit of 1000000 elements", game("", &"<object name='a' />".repeat(1_000_000)));
    game_is_refused("deeper than the limit of 200", "<game>".repeat(201));
    game_is_refused("limit of 64 attributes", format!("<game{}/>", each(65, |n| format!(" a{n}=''"))));
    let laughs = each(30, |n| format!("<!ENTITY e{} '&e{n};&e{n};'>", n + 1));
    game_is_refused(
        "may not have a `<!DOCTYPE>`",
        format!("<!DOCTYPE game [<!ENTITY e0 'ha'>{laughs}]><game>&e30;</game>"),
    );
    game_is_refused("from 1 to 9999", game("", &grid("g", 10_000, 1, "")));
    game_is_refused("from 1 to 65535", plain.replace("<width>200", "<width>65536"));
    game_is_refused("limit of 67108864 pixels", plain.replace(">200<", ">8193<"));
    game_is_refused("from 1 to 255", plain.replace("</window>", "<framerate>256</framerate></window>"));
}

#[test]
fn of_values() {
    for value in ["(".repeat(1_000_000), "1+".repeat(257) + "1", "-".repeat(1_000_000)] {
        game_is_refused("limit of 256 operations", showing(&format!("<circle><radius>{value}</radius></circle>")));
    }
    let links = each(101, |n| format!("<variable name='v{n}'>self.v{}</variable>", n + 1));
    let variables = format!("<variables>{links}<variable name='v101'>1</variable></variables>");
    game_is_refused("more than 100 other variables", game("", &dot("a", &variables)));
}

#[test]
fn of_objects() {
    game_is_refused("limit of 250000 objects", game("", &grid("g", 9999, 9999, "")));
    game_is_refused("limit of 250000 objects", game("", &each(1000, |n| grid(&format!("g{n}"), 500, 499, ""))));
    game_is_refused(
        "limit of 1000000 cells",
        game("", &format!("<map name='m'>{CELLS}<columns>1001</columns><rows>1000</rows></map>")),
    );
    game_is_refused("limit of 1000000 rows", game("", &grid("g", 1, 9999, &"<row number='odd' />".repeat(201))));

    let states = |states: String| format!("<game>{WINDOW}<states>{states}</states></game>");
    let inputs = "<input button='a' />".repeat(1000);
    let copies = each(251, |n| format!("<state name='s{n}' from='first' />"));
    game_is_refused(
        "250000 things by `from=`",
        states(format!("<state name='first'><inputs>{inputs}</inputs></state>{copies}")),
    );
    let sets = each(60, |n| format!("<shows name='s{}'><show set='s{n}' /><show set='s{n}' /></shows>", n + 1));
    game_is_refused(
        "limit of 1000000 items",
        states(format!("<shows name='s0'><show object='a' /></shows>{sets}<state name='s' />")),
    );

    let thrusts = each(5, |n| format!("<action name='a{n}'><thrust>1</thrust></action>"));
    game_is_refused(
        "at most 4 actions",
        game("", &dot("a", &format!("<heading>0</heading><actions>{thrusts}</actions>"))),
    );
}

#[test]
fn of_pictures() {
    let wide = |path: &Path| image::RgbImage::new(4097, 1).save_with_format(path, image::ImageFormat::Png).unwrap();
    game_with_file_is_refused("the most is 4096 each way", showing("<image><path>asset</path></image>"), wide);
    game_is_refused("limit of 4096 pixels", showing("<bitmap><row>**</row><scale>2049</scale></bitmap>"));
    game_is_refused("at most 1048576", showing("<rectangle><width>1048577</width><height>1</height></rectangle>"));
    game_is_refused("from 1 to 1024", showing("<text><content>a</content><size>1025</size></text>"));
    let numbers = showing(&format!("<text>{}<size>8</size></text>", "<number>a.v</number>".repeat(17)));
    game_is_refused("at most 16 numbers", numbers.replace("</object>", &format!("{VARIABLE}</object>")));
}

#[test]
fn of_drawings() {
    let drawing = |prolog: String, content: String| {
        let text =
            format!("{prolog}<svg xmlns='http://www.w3.org/2000/svg' width='4096' height='4096'>{content}</svg>");
        move |path: &Path| fs::write(path, text).unwrap()
    };
    let (shown, none) = (showing("<svg><path>asset</path></svg>"), String::new);
    let nested = "<g>".repeat(100_000) + &"</g>".repeat(100_000);
    game_with_file_is_refused("limit of 64 levels", shown.clone(), drawing(none(), nested));
    let entity = format!("<!DOCTYPE svg [<!ENTITY e '{}'>]>", "a".repeat(100_000));
    game_with_file_is_refused("expand past the limit of 32 MiB", shown.clone(), drawing(entity, "&e;".repeat(100_000)));
    let doubling = each(25, |n| format!("<g id='g{}'><use href='#g{n}' /><use href='#g{n}' /></g>", n + 1));
    game_with_file_is_refused(
        "of 1000000 elements",
        shown.clone(),
        drawing(none(), format!("<path id='g0' d='M0 0h1v1' />{doubling}")),
    );
    game_with_file_is_refused("of 1000000 elements", shown, drawing(none(), "<g/>".repeat(8_000_000)));

    let sizes =
        each(5, |n| format!("<sprite name='s{n}'><svg><path>asset</path><width>{}</width></svg></sprite>", 4096 - n));
    let many = game(
        "",
        &format!(
            "<object name='a'>{}{PLACE}</object>",
            sizes.replace("</width>", "</width><height>4096</height><x>0</x><y>0</y>")
        ),
    );
    game_with_file_is_refused("more than 256 MB", many, drawing(none(), none()));
}

#[test]
fn of_sounds() {
    let sounding = |notes: &str| game(&format!("<sounds><sound name='s'>{notes}</sound></sounds>"), &dot("a", ""));
    game_is_refused("at most 10,", sounding("<note pitch='A4'>10.1</note>"));
    game_is_refused("limit of 600 seconds", sounding(&"<note pitch='A4'>10</note>".repeat(61)));
}

#[test]
fn of_cards() {
    let deck = |parts: &str| {
        let suit = "<suit name='s'><color>color.red</color><row>*</row></suit>";
        let ranks = each(9, |n| format!("<rank>{}</rank>", n + 1));
        game("", &format!("{}<deck name='d' pile='p'>{suit}{ranks}{parts}</deck>", dot("p", "<pile />")))
    };
    game_is_refused("limit of 10000 cards", deck("<copies>1112</copies>"));
    game_is_refused("limit of 4096 pixels", deck("<face><height>4097</height></face>"));
    game_is_refused("limit of 67108864 pixels", deck("<face><width>4096</width><height>4096</height></face>"));
}

#[test]
fn of_boards() {
    let board = |rows: u32, pieces: usize| {
        let piece =
            |n| format!("<object name='p{n}' class='c{n}'>{DOT}<moves><step><x>1</x><y>0</y></step></moves></object>");
        game("", &format!("<map name='m'>{CELLS}<columns>64</columns><rows>{rows}</rows>{}</map>", each(pieces, piece)))
    };
    game_is_refused("limit of 4096 cells", board(65, 1));
    game_is_refused("limit of 32 pieces", board(8, 33));
    let reversi = include_str!("../../games/reversi.xml");
    game_is_refused("from 1 to 9", reversi.replacen("<depth>", "<depth>1", 1));
}

#[test]
fn of_play() {
    let spawns = every_frame(&"<spawn object='a' />".repeat(9));
    game_is_stopped("more than 250000 copies", game("", &dot("a", &spawns)));
    let touching = format!("<velocity><x>1</x></velocity><collisions><collision /></collisions>{spawns}");
    game_is_stopped("lie on one another", game("", &dot("a", &touching)));
    let pushes = every_frame("<push state='s' />");
    game_is_stopped("100000 states", format!("<game>{WINDOW}<states><state name='s'>{pushes}</state></states></game>"));
    let path =
        "<paths><path name='p'><speed>1</speed><step><x>0</x><y>0</y><stop /><follow path='p' /></step></path></paths>";
    game_is_stopped("path after path", game(path, &dot("a", &every_frame("<follow path='p' />"))));

    let chain = |length: usize, breadth: usize| {
        let action =
            |n| format!("<action name='a{n}'>{}</action>", format!("<trigger action='a{}' />", n + 1).repeat(breadth));
        let actions = format!("<actions>{}<action name='a{length}' /></actions>", each(length, action));
        game("", &dot("a", &(actions + &every_frame("<trigger action='a0' />"))))
    };
    game_is_stopped("set one another off", chain(201, 1));
    game_is_stopped("set one another off", chain(60, 2));
    game_is_refused("in a circle", chain(3, 1).replace("action='a3'", "action='a0'"));
}

#[test]
fn of_specs() {
    let heirs = each(4097, |n| format!("  C{}: {{ inherits: {{ C{n}: }} }}\n", n + 1));
    spec_is_refused("at most 4096 ancestors", format!("components:\n  C0:\n{heirs}"));
    let chain = each(1000, |n| format!("  C{}: {{ requires: {{ C{n}: }} }}\n", n + 1));
    let entities = each(1000, |n| format!("  E{n}: {{ components: {{ C1000: }} }}\n"));
    spec_is_refused("1000000 components and fields", format!("components:\n  C0:\n{chain}entities:\n{entities}"));
    for ty in ["a".repeat(1001), "Vec<".repeat(101) + "u8" + &">".repeat(101)] {
        spec_is_refused("limit of 1000 bytes", format!("components: {{ C: {{ state: {{ a: '{ty}' }} }} }}"));
    }
    spec_is_refused("more than 1000 brackets", "[".repeat(1_000_000));
    spec_is_refused("recursion limit", "- ".repeat(500_000));
    let laughs = each(30, |n| format!("a{}: &a{0} [*a{n}, *a{n}]\n", n + 1));
    spec_is_refused("repetition limit", format!("a0: &a0 ha\n{laughs}"));
    spec_is_refused("more than 64 MiB", format!("a: &a {}\nb: [{}]", "a".repeat(1 << 19), "*a,".repeat(128)));
}
