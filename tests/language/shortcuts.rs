//! The frame's shortcuts never change a result. Both ends share them, so only a game that defeats them can tell.
//!
//! Each random game is played twice. The second time it also has distant crowds, which bring in the grid, a rule that
//! reaches far, and a timer that stirs every object in every frame.

use std::fs;

use xgegen_runtime::interpreter::Interpreter;
use xgegen_runtime::{Game, ObjectReport, Random};

use super::load;

const OBJECTS: usize = 12;
const DOT: &str = "<sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>";
const COMMANDS: [&str; 17] = [
    "<bounce />",
    "<knock />",
    "<knock>0.5</knock>",
    "<stick />",
    "<stop />",
    "<reverse />",
    "<land />",
    "<ride />",
    "<deflect>40</deflect>",
    "<reset />",
    r#"<become sprite="a" />"#,
    r#"<become sprite="b" />"#,
    r#"<set variable="self.x">self.x + 7</set>"#,
    r#"<spawn object="spark"><position><x>self.x</x><y>self.y</y></position></spawn>"#,
    r#"<fire object="shot" />"#,
    r#"<release object="shot" />"#,
    r#"<reveal object="shot" />"#,
];

#[test]
fn random_games_end_alike_without_the_shortcuts() {
    let crowd = |class| {
        let place = format!("<position><x>{}e6</x><y>-7654321</y></position>", class + 2);
        format!(
            r#"<group name="z{class}" class="c{class}"><columns>420</columns><rows>1</rows>{DOT}{place}<collisions /></group>"#
        )
    };
    let far = r#"<collisions><collision object="zfar"><set variable="o1.x">0</set></collision></collisions>"#;
    let strangers = format!(r#"<object name="zfar">{DOT}<position><x>1e7</x><y>1e7</y></position>{far}</object>"#);
    let strangers = strangers + &String::from_iter((0..3).map(crowd));
    let stirs = String::from_iter((0..OBJECTS).map(|index| format!(r#"<set variable="o{index}.x">o{index}.x</set>"#)));
    let stirring = format!("<timers><timer><every>0.001</every>{stirs}</timer></timers>");

    for seed in 0..40 {
        let plain = ending(&game(seed, "", ""));
        assert!(plain.iter().any(|object| object.variables[0].1 > 0.0), "seed {seed}: nothing touched");
        assert_eq!(plain, ending(&game(seed, &strangers, &stirring)), "seed {seed}");
    }
}

/// Each change of size has its neighbours found again. If that listed them anew, they would pass the limit on pairs.
#[test]
fn one_that_changes_at_every_touch_of_a_heap_keeps_its_pairs() {
    const HEAP: usize = 2300;
    let place = "<position><x>50</x><y>50</y></position>";
    let change = |from, to| format!(r#"<collision class="z" sprite="{from}"><become sprite="{to}" /></collision>"#);
    let xml = format!(
        r#"<game><window name="t"><width>200</width><height>200</height></window><states><state name="main"><objects>
           <group name="z" class="z"><columns>{HEAP}</columns><rows>1</rows><padding><x>-4</x></padding>
               {DOT}{place}<collisions /></group>
           <object name="o"><sprite name="a"><rectangle><width>5</width><height>5</height></rectangle></sprite>
               <sprite name="b"><rectangle><width>6</width><height>6</height></rectangle></sprite>{place}
               <velocity><x>9</x></velocity><variables><variable name="touches">0</variable></variables><collisions>
               <collision class="z"><inc variable="self.touches" /></collision>{}{}</collisions></object>
           </objects></state></states></game>"#,
        change("a", "b"),
        change("b", "a")
    );
    assert_eq!(ending(&xml)[0].variables[0].1, HEAP as f32);
}

fn ending(xml: &str) -> Vec<ObjectReport> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("random.xml");
    fs::write(&path, xml).unwrap();
    let model = load(&path).unwrap();
    let mut game: Game<Interpreter> = Game::new(model.data, Interpreter::new(model.program), 1);
    (0..400).for_each(|_| game.step(&[]));
    game.report().into_iter().filter(|object| !object.name.contains(".z")).collect()
}

fn game(seed: u32, strangers: &str, timers: &str) -> String {
    let random = &mut Random::new(seed);
    let brief = "<most>12</most><timers><timer><after>0.3</after><despawn /></timer></timers>";
    let kit = format!(r#"<kit><object name="spark" class="c0">{}{brief}</object></kit>"#, parts(random, ""));
    let object = |index| format!(r#"<object name="o{index}" class="c{}">{}</object>"#, index % 3, parts(random, ""));
    let objects = String::from_iter((0..OBJECTS).map(object));
    let shot = format!(r#"<object name="shot" class="c1">{}</object>"#, parts(random, "<die />"));
    format!(
        r#"<game><window name="t"><width>200</width><height>200</height></window>{kit}
           <states><state name="main"><objects>{objects}{shot}{strangers}</objects>{timers}</state></states></game>"#
    )
}

fn parts(random: &mut Random, after_a_touch: &str) -> String {
    let mut one_of = |choices: &[&str]| choices[random.choice(choices.len())].to_owned();
    let [a, b] = [(); 2].map(|()| {
        let [width, height] = [(); 2].map(|()| one_of(&["3", "8", "17", "30"]));
        let rectangle = format!("<rectangle><width>{width}</width><height>{height}</height></rectangle>");
        one_of(&[&rectangle, &format!("<circle><radius>{width} / 3</radius></circle>")])
    });
    let [vx, vy] = [(); 2].map(|()| one_of(&["0", "0", "1", "-1", "2.5", "-3.25", "9", "-14"]));
    let weight = one_of(&["", "<mass>2</mass>"]) + &one_of(&["", "", "<acceleration><y>0.2</y></acceleration>"]);
    let at_edge = one_of(&["<bounce />", "<wrap />", "<bounce /><stick />"]);
    let rules = String::from_iter([(); 2].map(|()| {
        let (class, command) = (one_of(&["c0", "c1", "c2"]), one_of(&COMMANDS));
        format!(r#"<collision class="{class}"><inc variable="self.touches" />{command}{after_a_touch}</collision>"#)
    }));
    let [x, y] = [(); 2].map(|()| random.choice(180));
    format!(
        r#"<sprite name="a">{a}</sprite><sprite name="b">{b}</sprite>{weight}
           <position><x>{x}</x><y>{y}</y></position><velocity><x>{vx}</x><y>{vy}</y></velocity>
           <variables><variable name="touches">0</variable></variables>
           <collisions><collision edge="all">{at_edge}</collision>{rules}</collisions>"#
    )
}
