//! Plays a game's rules from a [`Program`], with the same verbs that generated code calls.

mod calls;
mod evaluate;
mod program;

use std::marker::PhantomData;
use std::sync::Arc;

pub use calls::{Call, MOST_ARGUMENTS, Receiver, Signature};
use evaluate::{Ending, Scope};
pub use program::{Bundle, Case, Expr, Function, Hook, Operator, Program, Statement, Value, WrittenRule};

use crate::components::{Components, NoComponents};
use crate::data::{ActionId, Axis, Board, Key, MapId, MessageId, Moment, ObjectId, PathId, StageId};
use crate::game::Game;
use crate::plain::Word;
use crate::rules::{Rules, StartStep, Systems};
use crate::touch::{Edge, Touch};

type Interpreted<C> = Game<Interpreter<C>>;

/// For one hook and one kind, stage or path: the functions for each further key.
type Cases = Vec<(u32, &'static [u32])>;

/// The rules of any game. `C` is the game's components, which must have been compiled in.
#[derive(Clone)]
pub struct Interpreter<C = NoComponents> {
    program: Program,
    cases: Arc<[Vec<Cases>; Hook::ALL.len()]>,
    fired: Vec<bool>,
    /// Where touches are noted, if the studio wants them.
    pub(crate) touches: Option<Vec<Touch>>,
    components: PhantomData<C>,
}

impl<C: Components> Interpreter<C> {
    pub fn new(program: &Program) -> Self {
        let mut cases: [Vec<Cases>; Hook::ALL.len()] = Default::default();
        for case in program.cases {
            let mut keys = case.keys.iter().map(ordinal);
            let (table, first) = (&mut cases[case.hook as usize], keys.next().unwrap_or(0) as usize);
            table.resize(table.len().max(first + 1), Cases::new());
            table[first].push((keys.fold(0, joined), case.functions));
        }
        Self {
            program: *program,
            cases: Arc::new(cases),
            fired: vec![false; program.rules.len()],
            touches: None,
            components: PhantomData,
        }
    }

    /// For each of the program's written rules, whether it has run a command.
    pub fn fired(&self) -> &[bool] {
        &self.fired
    }

    /// Runs the functions of one case, and gives the ending of the last.
    #[inline]
    fn run(game: &mut Interpreted<C>, hook: Hook, first: u32, further: u32, scope: &Scope) -> Ending {
        let cases = game.rules.cases[hook as usize].get(first as usize);
        match cases.and_then(|cases| cases.iter().find(|&&(key, _)| key == further)) {
            Some(&(_, functions)) => Self::run_functions(game, hook, functions, scope),
            None => Ending::default(),
        }
    }

    fn run_functions(game: &mut Interpreted<C>, hook: Hook, functions: &[u32], scope: &Scope) -> Ending {
        let mut ending = Ending::default();
        for &function in functions {
            let function = &game.rules.program.functions[function as usize];
            ending = Ending::default();
            evaluate::run(function.body, game, scope, &mut ending);
            if let Some(rule) = function.rule.filter(|_| ending.fired) {
                game.rules.fired[rule as usize] = true;
            }
            if ending.fired && hook == Hook::Conditions {
                break;
            }
        }
        ending
    }

    #[inline]
    fn run_for(game: &mut Interpreted<C>, hook: Hook, further: u32, scope: Scope) -> Ending {
        Self::run(game, hook, game.kind(scope.me).0, further, &scope)
    }
}

fn joined(earlier: u32, key: u32) -> u32 {
    earlier << 16 | key
}

fn ordinal(key: &Value) -> u32 {
    match *key {
        Value::Index(index) => index,
        Value::Kind(kind) => kind.0,
        Value::Stage(stage) => stage.0,
        Value::Path(path) => path.0,
        Value::Map(map) => map.0,
        Value::Action(action) => action.0,
        Value::Message(message) => message.0,
        Value::Step(step) => step as u32,
        Value::Moment(moment) => moment as u32,
        Value::Key(key) => key as u32,
        Value::Axis(axis) => axis as u32,
        _ => unreachable!("no method of `Rules` is told {key:?}"),
    }
}

impl<C: Components> Rules for Interpreter<C> {
    type Components = C;

    const BOARDS: Option<&'static [Board]> = None;

    #[inline]
    fn systems(&self) -> Systems {
        // The touches that are noted for the studio are shown with their points and normals.
        Systems { contacts: self.program.systems.contacts | self.touches.is_some(), ..self.program.systems }
    }

    fn load(game: &mut Game<Self>) {
        Self::run(game, Hook::Load, 0, 0, &Scope::default());
    }

    fn start(game: &mut Game<Self>, me: ObjectId, step: StartStep) {
        Self::run_for(game, Hook::Start, step as u32, Scope::of(me));
    }

    fn built(game: &mut Game<Self>) {
        Self::run(game, Hook::Built, 0, 0, &Scope::default());
    }

    fn touch(game: &mut Game<Self>, me: ObjectId, touch: &Touch) {
        if let Some(touches) = &mut game.rules.touches {
            touches.push(*touch);
        }
        Self::run_for(game, Hook::Touch, 0, Scope { touch: Some(touch), ..Scope::of(me) });
    }

    fn edge(game: &mut Game<Self>, me: ObjectId, edge: Edge) {
        Self::run_for(game, Hook::Edge, 0, Scope { edge: Some(edge), ..Scope::of(me) });
    }

    fn action(game: &mut Game<Self>, me: ObjectId, action: ActionId) {
        Self::run_for(game, Hook::Action, action.0, Scope::of(me));
    }

    fn message(game: &mut Game<Self>, me: ObjectId, message: MessageId) {
        Self::run_for(game, Hook::Message, message.0, Scope::of(me));
    }

    fn interval(game: &mut Game<Self>, me: ObjectId, timer: u32) -> f32 {
        Self::run_for(game, Hook::Interval, timer, Scope::of(me)).answer
    }

    fn timer(game: &mut Game<Self>, me: ObjectId, timer: u32) {
        Self::run_for(game, Hook::Timer, timer, Scope::of(me));
    }

    fn leg(game: &mut Game<Self>, me: ObjectId, path: PathId, leg: u32) {
        Self::run(game, Hook::Leg, path.0, leg, &Scope::of(me));
    }

    fn check(game: &mut Game<Self>, map: MapId, check: u32) {
        Self::run(game, Hook::Check, map.0, check, &Scope::default());
    }

    fn stage_interval(game: &mut Game<Self>, stage: StageId, timer: u32) -> f32 {
        Self::run(game, Hook::StageInterval, stage.0, timer, &Scope::default()).answer
    }

    fn stage_timer(game: &mut Game<Self>, stage: StageId, timer: u32) {
        Self::run(game, Hook::StageTimer, stage.0, timer, &Scope::default());
    }

    fn key(game: &mut Game<Self>, state: StageId, moment: Moment, key: Key) {
        Self::run(game, Hook::Key, state.0, joined(moment as u32, key as u32), &Scope::default());
    }

    fn axis(game: &mut Game<Self>, state: StageId, axis: Axis) {
        Self::run(game, Hook::Axis, state.0, axis as u32, &Scope::default());
    }

    fn computer(game: &mut Game<Self>, state: StageId) {
        Self::run(game, Hook::Computer, state.0, 0, &Scope::default());
    }

    #[inline]
    fn conditions(game: &mut Game<Self>, stage: StageId) -> bool {
        Self::run(game, Hook::Conditions, stage.0, 0, &Scope::default()).fired
    }
}
