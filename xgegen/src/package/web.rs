//! The folder that plays a game in a browser.

use minijinja::{Value, context};
use xgegen_templates as templates;

use super::{add_licences, touch_keys};
use crate::print::template;
use crate::{Model, Output};

const MODULE: &str = "game.wasm";

/// The compiled module, the page that plays it, and the licences of its fonts.
pub fn folder(model: &Model, module: Vec<u8>) -> Output {
    let window = model.data.window;
    let values = context! {
        title => if window.title.trim().is_empty() { model.data.name } else { window.title },
        width => window.width,
        height => window.height,
        groups => Value::from_iter(touch_keys::groups(model.data.stages.iter().flat_map(|stage| stage.bindings))),
        module => MODULE,
        style => templates::WEB_STYLE,
        script => templates::WEB_SCRIPT,
    };
    let mut output = Output::default();
    output.add("index.html", template(templates::WEB_PAGE, &values));
    output.add(MODULE, module);
    add_licences(&model.licences, &mut output);
    output
}
