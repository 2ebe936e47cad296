//! `xgegen build --target web`, played in headless Chromium. `.ci/web` installs what these need and runs them.

mod browser;

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::{Value, json};

use super::{Desk, Ran};
use crate::files::{files_in, repository};
use browser::Browser;

const DESKTOP: [u32; 2] = [800, 600];
const PHONE: [u32; 2] = [400, 800];

/// The folder of the probe game, which is built once.
static PROBE: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("web-probe");
    build_for_web(&Desk::new(), &repository().join("tests/command_line/web/probe.xml"), &folder).ends(0);
    folder
});

fn build_for_web(desk: &Desk, game: &Path, folder: &Path) -> Ran {
    let mut command = desk.command(env!("CARGO_BIN_EXE_xgegen"), "build --target web");
    command.arg(game).arg("-o").arg(folder).output().unwrap().into()
}

fn watching(folder: &Path) -> Browser {
    let browser = Browser::serving(folder);
    browser.before_each_page(include_str!("web/watch.js"));
    browser
}

fn open_probe(browser: &Browser) {
    browser.open("index.html");
    browser.wait_for("!button('Enter').matches('.idle')");
}

fn wait_for_play(browser: &Browser) {
    browser.wait_for("!button('Space').matches('.idle')");
}

fn probe_in_play() -> Browser {
    let browser = watching(&PROBE);
    browser.set_screen(DESKTOP, false);
    open_probe(&browser);
    browser.type_key("Enter", "Enter");
    wait_for_play(&browser);
    browser
}

fn middle_of(browser: &Browser, element: &str) -> [f64; 2] {
    let place = browser.value(&format!("{element}.getBoundingClientRect().toJSON()"));
    [["left", "right"], ["top", "bottom"]]
        .map(|sides| sides.map(|side| place[side].as_f64().unwrap() / 2.0).iter().sum())
}

#[test]
fn keys_play_and_are_let_go_with_the_focus() {
    let browser = probe_in_play();
    let keys = [
        ("ArrowLeft", "ArrowLeft"),
        // A German keyboard's Z.
        ("KeyY", "z"),
        ("Digit7", "&"),
        ("Numpad7", "7"),
        ("NumpadAdd", "+"),
        ("ShiftRight", "Shift"),
        ("Quote", "'"),
        ("F2", "F2"),
    ];
    for ((code, key), number) in keys.into_iter().zip(1..) {
        browser.type_key(code, key);
        browser.wait_for(&format!("record('key') == {number}"));
    }

    browser.key("keyDown", "ArrowRight", "ArrowRight");
    browser.wait_for("record('presses') == 1");
    assert_eq!(browser.value("record('releases')"), 0);
    browser.value("document.body.appendChild(document.createElement('iframe')).contentWindow.focus()");
    browser.wait_for("record('releases') == 1");
}

#[test]
fn the_browser_keeps_its_shortcuts_and_unbound_function_keys() {
    let browser = probe_in_play();
    browser
        .value("window.taken = [], addEventListener('keydown', key => key.defaultPrevented && taken.push(key.code))");
    for code in ["ArrowDown", "F2", "F4", "Tab"] {
        browser.type_key(code, code);
    }
    browser.command("Input.dispatchKeyEvent", json!({"type": "keyDown", "code": "KeyZ", "key": "z", "modifiers": 2}));
    assert_eq!(browser.value("taken"), json!(["ArrowDown", "F2"]));
}

#[test]
fn a_click_lands_in_game_pixels_of_a_picture_that_fits_the_page() {
    // The picture is enlarged four times, and has a bar of 100 above it.
    let browser = probe_in_play();
    assert_eq!(browser.value("button('Space').checkVisibility()"), false);
    browser.click("left", [400.0, 101.0]);
    browser.wait_for("record('clicked_at') == 95");
    browser.click("left", [200.0, 99.0]);
    browser.click("right", [200.0, 499.0]);
    browser.wait_for("record('key') == -1");
    assert_eq!(browser.value("record('clicked_at')"), 95);
}

#[test]
fn a_phone_starts_and_plays_by_touch_alone() {
    let browser = watching(&PROBE);
    browser.set_screen(PHONE, true);
    open_probe(&browser);
    let [enter, left, right, z] =
        ["Enter", "Left", "Right", "Z"].map(|key| middle_of(&browser, &format!("button('{key}')")));
    browser.tap(enter);
    wait_for_play(&browser);

    browser.touch("touchStart", &[right]);
    browser.touch("touchStart", &[right, z]);
    browser.wait_for("record('presses') == 1 && record('key') == 2");
    assert_eq!(browser.value("record('releases')"), 0);
    browser.touch("touchMove", &[left, z]);
    browser.wait_for("record('releases') == 1 && record('key') == 1");
    browser.touch("touchEnd", &[]);

    browser.tap(middle_of(&browser, "document.querySelector('canvas')"));
    browser.wait_for("record('clicked_at') == 95");
}

#[test]
fn a_pad_presses_its_keys() {
    let browser = probe_in_play();
    browser.value("window.pad = {mapping: 'standard', axes: [0, 0], buttons: [{pressed: true}]}");
    browser.value("navigator.getGamepads = () => [null, pad], null");
    browser.wait_for("record('presses') == 1");
}

#[test]
fn a_note_sounds_at_its_pitch() {
    let browser = probe_in_play();
    browser.key("keyDown", "Space", " ");
    browser.value("window.note = () => samples.slice(samples.findIndex(Boolean)), null");
    browser.wait_for("window.sampleRate && note().length > sampleRate / 2");
    let half_second: Vec<f64> = serde_json::from_value(browser.value("note().slice(0, sampleRate / 2)")).unwrap();
    let cycles = half_second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!(cycles.abs_diff(220) <= 1, "{cycles} cycles of A4 in half a second");
    assert!(half_second.iter().all(|sample| sample.abs() <= 1.0));
}

#[test]
fn records_survive_a_reload_and_a_broken_save_is_set_aside() {
    let browser = probe_in_play();
    browser.type_key("ArrowRight", "ArrowRight");
    // The cursor moves after the key is taken, and looking at it saves nothing.
    browser.click("left", [400.0, 300.0]);
    browser.wait_for("pixels()[4 * (45 * 200 + 100)] == 255");
    assert_eq!(browser.value("localStorage.length"), 0);
    open_probe(&browser);
    assert_eq!(browser.value("record('presses')"), 1);

    // This also stands for another tab's newer save, which leaving the page must not undo.
    browser.value("localStorage.setItem('xgegen/probe.xml', '<kept')");
    open_probe(&browser);
    assert_eq!(browser.value("record('presses')"), 0);
    assert_eq!(browser.value("localStorage.getItem('xgegen/probe.xml.unreadable-1')"), "<kept");
}

#[test]
fn a_game_plays_where_storage_is_turned_off() {
    let browser = watching(&PROBE);
    browser.before_each_page("Object.defineProperty(window, 'localStorage', {get() { throw new Error('off') }})");
    open_probe(&browser);
    browser.value("dispatchEvent(new Event('pagehide'))");
    browser.type_key("Enter", "Enter");
    wait_for_play(&browser);
    assert_eq!(browser.value("message()"), "");
}

#[test]
fn a_title_and_a_mistake_in_the_address_stay_text() {
    let title = r#"</title><script>window.isHacked = true</script>" onclick="' &amp; {{ x }}"#;
    let browser = watching(&PROBE);
    browser.open("index.html?seed=<b>7&from=elsewhere");
    browser.wait_for("message().includes('<b>7')");
    let found = browser.value("[document.title, document.querySelector('canvas').ariaLabel, 'isHacked' in window]");
    assert_eq!(found, json!([title, title, false]));

    browser.open("index.html?input=absent.input");
    browser.wait_for("message() == 'error: cannot load absent.input: Not Found'");
}

/// Gives the game's folder after the bot's 5,000 frames have been replayed in the page.
fn assert_same_as_native(name: &str) -> Desk {
    let (desk, game) = (Desk::new(), repository().join(format!("games/{name}.xml")));
    build_for_web(&desk, &game, &desk.path("site")).ends(0);
    Ran::from(desk.command(env!("CARGO_BIN_EXE_xgegen"), "build -o native").arg(&game).output().unwrap()).ends(0);
    let options = "--headless --bot --seed 7 --frames 5000 --dump --record bot.input --screenshot last.png";
    let native = desk.run(desk.path("native"), options).ends(0).out;
    let picture = image::open(desk.path("last.png")).unwrap().into_rgba8().into_raw();

    let browser = watching(&desk.path(""));
    // Each picture is told that a tenth of a second has passed, and none waits for the display.
    browser.before_each_page(
        "let now = 0; window.requestAnimationFrame = act => scheduler.postTask(() => act(now += 100))",
    );
    for address in ["input=../bot.input", "bot&seed=7&headless"] {
        browser.open(&format!("site/index.html?{address}&frames=5000&dump"));
        browser.wait_for("printed.length || message()");
        assert_eq!(browser.value("[message(), printed]"), json!(["", [native]]), "{address}");
        if !address.contains("headless") {
            assert!(browser.value("[...pixels()]") == Value::from(&picture[..]), "the last pictures differ");
        }
    }
    desk
}

#[test]
fn pong_is_small_and_plays_as_it_does_natively() {
    fn size(path: &Path) -> u64 {
        if path.is_dir() {
            files_in(path).iter().map(|file| size(file)).sum()
        } else {
            fs::metadata(path).unwrap().len()
        }
    }
    let desk = assert_same_as_native("pong");
    let bytes = size(&desk.path("site"));
    assert!(bytes <= 400_000, "{bytes} bytes");
    let module = String::from_utf8_lossy_owned(fs::read(desk.path("site/game.wasm")).unwrap());
    for private in [env!("CARGO_TARGET_TMPDIR"), env!("CARGO_HOME")] {
        assert!(!module.contains(private), "the module names {private}");
    }
    assert!(desk.read("site/licences/press-start-2p.txt").contains("Open Font License"));
}

#[test]
fn a_game_with_handlers_plays_as_it_does_natively() {
    assert_same_as_native("dungeon");
}

#[test]
fn a_refused_or_failed_build_writes_nothing() {
    let desk = Desk::new();
    desk.write("site/index.html", "mine");
    build_for_web(&desk, "cart.xml".as_ref(), "site".as_ref()).ends(1).says("did not write");
    build_for_web(&desk, "cart.xml".as_ref(), "cart.xml".as_ref()).ends(1).says("cart.xml");
    desk.xgegen("build cart.xml --target web --window sdl2 -o new").ends(2).says("leave out --window");
    assert_eq!((files_in(&desk.path("site")).len(), &*desk.read("site/index.html")), (1, "mine"));

    desk.write("cart.yaml", "dependencies:\n  absent: { path: absent }\ncomponents:\n  Load:\n");
    build_for_web(&desk, "cart.xml".as_ref(), "new".as_ref()).ends(1).says("could not compile");
    assert!(!desk.path("new").exists());
}

#[test]
fn a_missing_target_is_explained() {
    let desk = Desk::new();
    desk.write("bare-rustc", "#!/bin/sh\nexec rustc --sysroot \"$PWD\" \"$@\"\n");
    fs::set_permissions(desk.path("bare-rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut build = desk.command(env!("CARGO_BIN_EXE_xgegen"), "build cart.xml --target web -o site");
    let ran = Ran::from(build.env("RUSTC", desk.path("bare-rustc")).output().unwrap());
    ran.ends(1).says("rustup target add wasm32-unknown-unknown");
}
