//! `mod.rs`: declares the generated and the hand-written files, and names the exports.
//!
//! It has no inner attributes, so that a build script's user can `include!` it.

use std::fmt::Write;

use super::handlers::{Authored, SHARED, file_name};
use super::{Formatting, Handlers, Host, Options, Plan};
use crate::spec::dependencies::relative_path;
use crate::spec::model::Message;

/// The folder of the module that holds copies of the hand-written files.
pub const COPIES: &str = "handlers";
/// With `self` and the context, a handler that has more is over Clippy's limit.
const MOST_ARGUMENTS: usize = 5;
const EXPORT: &str = "#[allow(unused_imports, reason = \"a program need not use all of this\")]\npub use";

pub fn render(plan: &Plan, generated: &[&str], authored: &Authored, options: Options) -> String {
    let folder = match options.handlers {
        Handlers::Linked { module_folder } => relative_path(&plan.spec.handler_folder(), module_folder),
        Handlers::Copied => COPIES.to_owned(),
    };
    let path = |name: &str| format!("#[path = {:?}]\n", format!("{folder}/{name}"));
    let mut text: String = generated.iter().map(|name| format!("{}mod {name};\n", skip(options.formatting))).collect();
    text.push('\n');
    for (component, names) in plan.spec.components.values().zip(&plan.components) {
        let is_long = |message: &Message| message.arguments.len() > MOST_ARGUMENTS;
        if component.messages.iter().any(|&(message, _)| is_long(&plan.spec.messages[message])) {
            text += "#[allow(clippy::too_many_arguments, reason = \"the spec chooses the arguments\")]\n";
        }
        let module = quote::format_ident!("{}_handlers", names.field).to_string().replace("__", "_");
        let _ = writeln!(text, "{}mod {module};", path(&file_name(&names.field)));
    }
    if authored.has_shared() {
        let _ = writeln!(text, "{}pub mod shared;", path(SHARED));
    }
    let exports = match plan.host {
        Host::Program => "self::{entities::*, store::Store, structs::*}",
        Host::Game => "self::{entities::*, game::Entities, structs::*}",
    };
    let _ =
        writeln!(text, "\n{EXPORT} self::plumbing::{{Component, Context, Entity, NewEntity}};\n{EXPORT} {exports};");
    text += "use self::{messages::Message, plumbing::*, tables::Tables};\n";
    if plan.is_game() {
        let _ = writeln!(text, "{EXPORT} xgegen_runtime::{{Handle, World, data::ObjectId}};");
    }
    text.replace("\n\n\n", "\n\n")
}

pub fn root_items(authored: &Authored, formatting: Formatting) -> String {
    let shared = if authored.has_shared() { format!("\n{EXPORT} components::shared::*;\n") } else { String::new() };
    format!("{}pub mod components;\n{shared}", skip(formatting))
}

fn skip(formatting: Formatting) -> &'static str {
    match formatting {
        Formatting::Final => "#[rustfmt::skip]\n",
        Formatting::ForRustfmt => "",
    }
}
