//! Resolves, evaluates and checks a laid-out game, and lowers it to `GameData` and a `Program`.
//!
//! After a mistake is reported, lowering goes on with a harmless stand-in, so that one run finds them all.

mod bindings;
mod boards;
mod cards;
mod cells;
mod commands;
mod components;
mod conditions;
mod constants;
mod functions;
mod kinds;
mod looks;
mod motion_commands;
mod names;
mod numbers;
mod outline;
mod parts;
mod paths;
mod placements;
mod pool;
mod references;
mod rules;
mod selections;
mod shared_runs;
mod sounds;
mod sprites;
mod stages;
mod starts;
mod systems;
mod term;
mod texts;
mod triggers;
mod unused;
mod values;

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use xgegen_runtime::data::{Color, GameData, Known, Number, Sprite, Window};
use xgegen_runtime::interpreter::{Call, Expr, Hook, Program, Statement};
use xgegen_runtime::{SourceLine, Word};

pub use components::Components;
use pool::Pool;

use crate::bake::Baker;
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::layout::{Layout, Scope};
use crate::model::{Definitions, Model};
use crate::source::{Source, Span};
use crate::xml::{Element, Text};

pub fn lower(layout: &Layout, source: &Source, components: Components, diagnostics: &mut Diagnostics) -> Model {
    let lowering = Lowering {
        layout,
        source,
        components,
        diagnostics,
        baker: Baker::new(&source.path),
        window: Window::DEFAULT,
        names: names::Names::default(),
        constants: HashMap::new(),
        startup: Vec::new(),
        links: 0,
        outlines: Vec::new(),
        variables: HashMap::new(),
        sets: selections::KnownSets::default(),
        sounds: IndexMap::new(),
        styles: IndexMap::new(),
        palettes: IndexSet::new(),
        paths: paths::Paths::default(),
        look_names: IndexSet::new(),
        ways: IndexSet::new(),
        sprites: Pool::default(),
        triggers: triggers::Triggers::default(),
        functions: functions::Functions::new(&layout.root),
    };
    lowering.run_passes()
}

struct Lowering<'a> {
    layout: &'a Layout,
    source: &'a Source,
    components: Components<'a>,
    diagnostics: &'a mut Diagnostics,
    baker: Baker,
    window: Window,
    names: names::Names,
    /// The game's and the scenes' variables, by their scope and their name, both as written and in lower case.
    constants: HashMap<(Scope, String), (&'a str, term::Term)>,
    /// Defines each start-up constant, in order, either before objects are built or after.
    startup: Vec<(Hook, Statement)>,
    /// How many starting values are being worked out, one for another.
    links: usize,
    /// One for each blueprint.
    outlines: Vec<outline::Outline<'a>>,
    variables: HashMap<String, xgegen_runtime::data::Variable>,
    sets: selections::KnownSets,
    sounds: IndexMap<&'a str, &'a Element>,
    styles: IndexMap<&'a str, &'a Element>,
    /// The styles that something can become.
    palettes: IndexSet<&'a str>,
    paths: paths::Paths<'a>,
    look_names: IndexSet<&'a str>,
    ways: IndexSet<&'a str>,
    sprites: Pool<Sprite>,
    triggers: triggers::Triggers<'a>,
    functions: functions::Functions<'a>,
}

/// Where a value or a command is written.
#[derive(Clone, Copy)]
struct Site {
    scope: Scope,
    me: Me,
    contact: Contact,
    /// Whether what is fixed here is worked out after every object is built.
    late: bool,
}

/// What `self` is.
#[derive(Clone, Copy, PartialEq)]
enum Me {
    Nobody,
    /// An object of this blueprint.
    Object(usize),
    /// Whatever flies this path.
    Follower(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Contact {
    None,
    Touch,
    Edge,
}

impl Site {
    const GAME: Self = Self::of_stage(None);
    const LATE: Self = Self { late: true, ..Self::GAME };

    const fn of_stage(scope: Scope) -> Self {
        Self { scope, me: Me::Nobody, contact: Contact::None, late: false }
    }

    fn blueprint(self) -> Option<usize> {
        if let Me::Object(blueprint) = self.me { Some(blueprint) } else { None }
    }
}

impl<'a> Lowering<'a> {
    fn run_passes(mut self) -> Model {
        self.window = self.lower_window();
        self.declare_names();
        let variables = self.define_constants();
        self.outline_objects();
        self.draw_decks();
        self.find_holding_actions();

        let (kinds, kind_of) = self.lower_kinds();
        let objects = self.lower_placements(&kind_of);
        let maps = self.lower_maps();
        let cards = self.lower_cards();
        let (boards, markers) = (self.lower_boards(), self.lower_markers());
        let stages = self.lower_stages();
        let paths = self.lower_paths();
        let sounds = self.lower_sounds();
        let (kept, demo, palettes) = (self.lower_keeps(), self.lower_demo(), self.lower_palettes());
        self.check_followers();
        self.check_trigger_circles();
        self.lower_startup();

        let unused = if self.diagnostics.has_errors() { Vec::new() } else { self.find_unused() };
        let line = |span: Span| self.source.line_of(span.start);
        let definitions = Definitions {
            file: self.layout.root.span.file,
            objects: self.layout.objects.iter().map(|object| line(self.element_of(object.blueprint).span)).collect(),
            stages: self.layout.stages.iter().map(|stage| line(stage.span)).collect(),
            variables,
        };
        let baked = self.baker.finish();
        let data = GameData {
            name: text(&self.source.path.file_stem().unwrap_or_default().to_string_lossy()),
            window: self.window,
            constants: self.startup.len() as u32,
            kinds: kinds.leak(),
            objects: objects.leak(),
            stages: stages.leak(),
            sprites: self.sprites.into_items().leak(),
            fonts: baked.fonts,
            images: baked.images,
            palettes: palettes.leak(),
            sounds: sounds.leak(),
            paths: paths.leak(),
            maps: maps.leak(),
            cards,
            boards: boards.leak(),
            markers: markers.leak(),
            look_names: list(self.look_names.iter().map(|name| text(name))),
            kept,
            demo,
        };
        let (program, origins) = self.functions.finish(self.source);
        let program = Program { systems: systems::in_use(&data, &program), ..program };
        Model {
            data: Box::leak(Box::new(data)),
            program: Box::leak(Box::new(program)),
            spec: None,
            licences: baked.licences,
            assets: baked.files,
            unused,
            definitions,
            origins,
            names: self.names.into_list(),
        }
    }

    fn lower_window(&mut self) -> Window {
        /// The frame is drawn in memory, four bytes to a pixel.
        const MOST_PIXELS: u32 = 1 << 26;
        let Some(window) = self.layout.root.child("window") else { return Window::DEFAULT };
        let default = Window::DEFAULT;
        let mut count = |tag, default| {
            let count = window.literal(tag).unwrap_or(default);
            if let (0, Some(written)) = (count, window.child(tag)) {
                self.error(written.text_span(), format!("the window's `<{tag}>` must be above 0"));
            }
            count.max(1)
        };
        let (width, height, framerate) = (count("width", 1), count("height", 1), count("framerate", default.framerate));
        if width * height > MOST_PIXELS {
            self.error(window.span, format!("the window has more than the limit of {MOST_PIXELS} pixels"));
        }
        Window {
            title: text(window.required("name")),
            width,
            height,
            framerate,
            scale: window.literal("scale").unwrap_or(default.scale),
            background: window.child("background").map_or(Color::BLACK, |color| self.color(color)),
            fullscreen: window.literal("fullscreen").unwrap_or(default.fullscreen),
        }
    }

    fn site_of(&self, blueprint: usize) -> Site {
        Site { me: Me::Object(blueprint), ..Site::of_stage(self.layout.blueprints[blueprint].stage) }
    }

    fn element_of(&self, blueprint: usize) -> &'a Element {
        &self.layout.blueprints[blueprint].element
    }

    fn line_of(&self, span: Span) -> Expr {
        SourceLine(self.source.line_of(span.start) as u32).into()
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.add(Diagnostic::error(span, message));
    }

    /// Reports a name that stands for nothing, unless an earlier mistake explains that.
    fn unknown<S: AsRef<str>>(&mut self, message: String, name: &str, span: Span, known: impl IntoIterator<Item = S>) {
        self.diagnostics.add(self.unknown_name(message, name, span, known));
    }

    fn unknown_name<S: AsRef<str>>(
        &self,
        message: String,
        name: &str,
        span: Span,
        known: impl IntoIterator<Item = S>,
    ) -> Diagnostic {
        let cause = self.layout.lost.cause(name);
        cause.unwrap_or_else(|| self.diagnostics.suggest(Diagnostic::error(span, message), name, known))
    }

    /// Reports what an element lacks, unless it was dropped for a mistake of its own.
    fn lacks(&mut self, element: &Element, what: &str) {
        if !element.damaged {
            self.error(element.span, format!("this `<{}>` needs {what}", element.tag));
        }
    }

    fn reported<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|mistake| self.diagnostics.add(mistake)).ok()
    }

    /// One of a fixed set of words that the grammar leaves open, such as a key.
    fn named<W: Word>(&mut self, what: &str, name: &Text) -> Option<W> {
        let found = W::from_word(name);
        if found.is_none() {
            self.unknown(
                format!("no {what} is named `{name}`"),
                name,
                name.span,
                W::ALL.iter().map(|known| known.word()),
            );
        }
        found
    }
}

/// A word that the grammar has already checked.
fn word<W: Word>(written: &str) -> W {
    W::from_word(written).expect("the grammar lets only known words through")
}

fn text(written: &str) -> &'static str {
    written.to_owned().leak()
}

fn list<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Vec::from_iter(items).leak()
}

fn call<const N: usize>(function: Call, arguments: [Expr; N]) -> Expr {
    Expr::Call((function, list(arguments)))
}

fn known(number: Number) -> Option<f32> {
    if let Known(value) = number { Some(value) } else { None }
}
