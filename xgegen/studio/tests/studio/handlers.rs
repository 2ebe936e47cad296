//! A game with Rust handlers. Compiling them is slow, so one test does it all.

use std::fs;
use std::path::Path;

use crate::bench::Bench;

#[test]
fn handlers_can_be_inspected_and_can_print_panic_or_fail_to_compile() {
    let mut bench = Bench::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/command_line");
    let read = |file| fs::read_to_string(fixtures.join(file)).unwrap();
    fs::create_dir(bench.path("orchard")).unwrap();
    ["orchard.xml", "orchard.yaml", "orchard/crop.rs"].into_iter().for_each(|file| bench.save(file, &read(file)));
    let noisy = "self.frames += 1; if self.frames == 41 { print!(\"ÿ {}\", self.frames); } assert!(self.frames < 99, \"too old\");";
    bench.save("orchard/age.rs", &read("orchard/age.rs").replace("self.frames += 1;", noisy));
    bench.open("orchard.xml", 5);
    bench.click("oak");
    assert_eq!(bench.value("main.oak.Age.frames"), 5.0);
    assert!(bench.shows("Age.rings") && bench.shows("[1]"));

    bench.enter("main.oak.Age.frames", "40");
    bench.click("Step");
    assert_eq!(bench.value("main.oak.Age.frames"), 41.0);
    assert!(bench.shows("ÿ 41"));
    bench.go_to(2);
    assert!(bench.value("main.oak.Age.frames") == 2.0 && !bench.shows("[1]"));

    bench.enter("main.oak.Age.frames", "98");
    bench.click("Step");
    bench.until_shown("too old");
    assert!(bench.shows("The game has crashed"));
    bench.click("Reset");
    bench.click("Step");
    assert_eq!(bench.value("main.oak.Age.frames"), 1.0);

    bench.save("orchard/age.rs", &read("orchard/age.rs").replace("+= 1", "+= step"));
    bench.until_shown("cannot find value `step`");
    bench.click("Step");
    assert_eq!(bench.value("main.oak.Age.frames"), 2.0);
}
