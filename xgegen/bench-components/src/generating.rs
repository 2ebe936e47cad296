//! Times the generator itself, from reading a spec to having its output in memory.

use std::fs;
use std::path::{Path, PathBuf};

use xgegen::spec::{self, Formatting, Handlers, Host, Options, Purpose};
use xgegen::{Diagnostics, Sources};

const COMPONENTS: usize = 2000;

pub fn time(spec: Option<PathBuf>, types: Option<PathBuf>) {
    println!("ms for a run of the generator");
    let chain = (1..COMPONENTS).map(|n| format!("  C{n}: {{ requires: [C{}] }}\n", n - 1)).collect();
    let middle: Vec<_> = (1..COMPONENTS - 1).map(|n| format!("C{n}")).collect();
    let mut diamond: String = middle.iter().map(|name| format!("  {name}: {{ requires: [C0] }}\n")).collect();
    diamond += &format!("  C{}: {{ requires: [{}] }}\n", COMPONENTS - 1, middle.join(", "));

    let folder = tempfile::tempdir().expect("a scratch folder");
    for (shape, components) in [("chain", chain), ("diamond", diamond)] {
        let path = folder.path().join("large.yaml");
        let text = format!("components:\n  C0:\n{components}entities:\n  E: {{ components: [C{}] }}", COMPONENTS - 1);
        fs::write(&path, text).expect("a scratch file");
        report(&format!("check a {shape} of {COMPONENTS}"), &path, None, Purpose::Check);
    }
    if let Some(spec) = spec {
        report("generate the given spec", &spec, types.as_deref(), Purpose::Generate);
    }
}

fn report(title: &str, path: &Path, types: Option<&Path>, purpose: Purpose) {
    let run = || {
        let (sources, diagnostics) = (&mut Sources::default(), &mut Diagnostics::default());
        let options = Options { host: Host::Program, handlers: Handlers::Copied, formatting: Formatting::Final };
        if let (Some(spec), Purpose::Generate) = (spec::load(sources, path, types, purpose, diagnostics), purpose) {
            std::hint::black_box(spec::render(&spec, options, sources, diagnostics));
        }
        assert!(!diagnostics.has_errors(), "{}", diagnostics.render(sources));
    };
    let best = (0..10).map(|_| crate::timed(run)).min().unwrap_or_default();
    println!("  {title:<32}{:>10.2}", best.as_secs_f64() * 1e3);
}
