//! Generates the rules that the tests hold to the published counts.

use std::path::Path;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    let out = env::var("OUT_DIR").expect("Cargo runs this");
    let mut games = String::new();
    for name in ["draughts", "four_in_a_row", "reversi"] {
        let file = format!("../../tests/boards/{name}.xml");
        println!("cargo::rerun-if-changed={file}");
        let (sources, diagnostics) = (&mut xgegen::Sources::default(), &mut xgegen::Diagnostics::default());
        let model = xgegen::load_game(file.as_ref(), None, None, sources, diagnostics);
        let folder = Path::new(&out).join(name);
        for (path, bytes) in xgegen::emit::modules(&model.unwrap_or_else(|| panic!("{}", diagnostics.render(sources))))
        {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            // Each game is a module here, where it would be a crate.
            fs::write(path, String::from_utf8_lossy(&bytes).replace("crate::", &format!("crate::games::{name}::")))?;
        }
        games += &format!(
            "#[path = {:?}] pub mod {name} {{ pub mod data; pub mod names; pub mod rules; }}\n",
            folder.join("src")
        );
    }
    fs::write(Path::new(&out).join("games.rs"), games)
}
