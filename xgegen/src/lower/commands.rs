//! Lowers a list of commands to calls of the runtime's verbs. What a verb does is not known here.

use xgegen_runtime::data::{ActionId, Field, Key};
use xgegen_runtime::interpreter::{Call, Expr, Operator, Statement};
use xgegen_runtime::{CopyPart, Pick};

use super::numbers::own;
use super::references::{Reference, field_expr, is_size};
use super::term::can_overflow_a_sum;
use super::values::When;
use super::{Lowering, Me, Site, call, list};
use crate::source::Span;
use crate::xml::{Element, Text};

/// What holds a list, where that changes how it is lowered.
#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Plain,
    /// An action, and where it is written.
    Action(ActionId, Span),
    /// A key's binding that reaches a held verb.
    Holding,
    StageTimer,
}

/// Whether a child of a rule is a command, rather than a part of its test, wait or binding.
pub fn is_command(child: &Element) -> bool {
    !super::conditions::is_test(child)
        && !matches!(child.tag, "slower" | "faster" | "every" | "after" | "button" | "x" | "y" | "straight" | "alike")
}

pub fn has_commands(holder: &Element) -> bool {
    holder.children.iter().any(|child| is_command(child))
}

pub fn act<const N: usize>(verb: Call, arguments: [Expr; N]) -> Option<Vec<Statement>> {
    Some(vec![Statement::Do(call(verb, arguments))])
}

/// A verb that can be refused.
pub fn attempt<const N: usize>(verb: Call, arguments: [Expr; N]) -> Option<Vec<Statement>> {
    Some(vec![Statement::Try(call(verb, arguments))])
}

impl<'a> Lowering<'a> {
    pub(super) fn commands(&mut self, site: Site, holder: &'a Element, kind: List) -> Vec<Statement> {
        // A list that holds something is run again when a key is taken up, and must then do nothing else.
        let resumable = match kind {
            List::Action(action, _) => self.triggers.holds(action),
            List::Holding => true,
            List::Plain | List::StageTimer => false,
        };
        let commands: Vec<_> = holder.children.iter().filter(|child| is_command(child)).collect();
        let held: Vec<_> = commands.iter().map(|command| (command, !resumable || self.is_held(command))).collect();
        let mut body = Vec::new();
        for run in held.chunk_by(|a, b| a.1 == b.1) {
            let mut statements = Vec::new();
            for &(command, _) in run {
                statements.extend(self.command(site, command, kind).unwrap_or_default());
                if kind == List::StageTimer && can_change_stage(command) {
                    statements.push(Statement::StopIf(call(Call::StageChanged, [])));
                }
            }
            if run[0].1 || statements.is_empty() {
                body.extend(statements);
            } else {
                body.push(Statement::If((call(Call::IsFreshPress, []), statements.leak())));
            }
        }
        body.pop_if(|last| matches!(last, Statement::StopIf(_)));
        body
    }

    pub(super) fn command(&mut self, site: Site, command: &'a Element, kind: List) -> Option<Vec<Statement>> {
        let named =
            |lowering: &mut Self| lowering.selection_named(site.scope, command.required("object")).map(Expr::from);
        let count = |lowering: &mut Self| lowering.arguments(site, [own(command).or(1.0)])[0];
        match command.tag {
            _ if self.copies_by_state(site, command) => Some(self.copy_by_state(site, command)),
            _ if self.may_hop_on_cells(site, command) => Some(self.hop_by_follower(site, command)),
            _ if self.is_cell_command(site, command, kind) => self.cell_command(site, command),
            _ if self.is_card_command(site, command) => self.card_command(site, command),
            _ if self.is_board_command(site, command) => self.board_command(site, command),
            "inc" | "dec" | "set" | "copy" | "count" => self.change_number(site, command),
            "rank" => self.rank(site, command),
            "play" => act(Call::Play, [self.sound(command.required("sound"))?.into()]),
            "silence" => act(Call::Silence, [self.sound(command.required("sound"))?.into()]),
            "become" => self.change_look(site, command),
            "die" => act(Call::Die, [Expr::Me]),
            "despawn" => act(Call::Despawn, [self.target_or_self(site, command)?.0]),
            "reveal" => {
                act(Call::Reveal, [self.selection_named(site.scope, command.attribute("object")?)?.into(), count(self)])
            }
            "release" => act(Call::Release, [Expr::Me, named(self)?, count(self)]),
            "fire" => attempt(Call::Fire, [Expr::Me, named(self)?]),
            "spawn" => self.spawn(site, command),
            "reset" => self.reset(site, command),
            "enter" => self.scene_command(site, command, Call::Enter, Call::EnterWay),
            "trigger" => self.trigger(site, command, kind),
            "tell" => self.tell(site, command),
            "push" => act(Call::Push, [self.state(command.required("state"))?.into()]),
            "pop" => match command.attribute("state") {
                Some(state) => act(Call::ReplaceState, [self.state(state)?.into()]),
                None => act(Call::Pop, []),
            },
            "turns" => {
                let players = list(command.children.iter().map(|player| self.state(player.attribute("state")?)));
                act(Call::TakeTurns, [players.into()])
            }
            "pass" => act(Call::Pass, []),
            "out" => attempt(Call::DropOut, []),
            "demo" => {
                if self.layout.root.child("demo").is_none() && !self.layout.root.damaged {
                    self.error(command.span, "the game has no recorded `<demo>` to play");
                }
                act(Call::StartDemo, [])
            }
            "hold" => act(Call::HoldKey, [self.named::<Key>("key", command.required("button"))?.into()]),
            _ => self.motion_command(site, command, kind),
        }
    }

    fn change_number(&mut self, site: Site, command: &Element) -> Option<Vec<Statement>> {
        let value = match command.tag {
            "set" => Some(self.term(site, command, When::Play).expr),
            "copy" => self
                .number_named(site, command.required("variable"))
                .map(|from| call(Call::Get, [self.one_owner(site, &from), field_expr(from.field)])),
            "count" => Some(call(Call::CountInPlay, [self.class_selection(command.required("class")).into()])),
            _ => Some(self.arguments(site, [own(command).or(1.0)])[0]),
        };
        let name = command.attribute("into").or(command.attribute("variable"))?;
        let reference = self.number_named(site, name)?;
        let reference = self.where_changeable(site, reference, name.span);
        self.check_settable(site, &reference, name);
        let (verb, owner) = match command.tag {
            "set" => (Call::Set, self.all_owners(site, &reference)),
            "inc" => (Call::Inc, self.one_owner(site, &reference)),
            "dec" => (Call::Dec, self.one_owner(site, &reference)),
            _ => (Call::Set, self.one_owner(site, &reference)),
        };
        let (field, value) = (field_expr(reference.field), value?);
        let mut statements = if verb != Call::Set && can_overflow_a_sum(value) {
            let operator = if verb == Call::Inc { Operator::Add } else { Operator::Subtract };
            let sum = Expr::Arithmetic((operator, list([call(Call::Get, [owner, field]), value])));
            act(Call::Set, [owner, field, call(Call::Finite, [sum, self.line_of(command.span)])])?
        } else {
            act(verb, [owner, field, value])?
        };
        if reference.variable().is_some_and(|variable| self.mirrors_component(variable)) {
            statements.extend(act(Call::StoreComponents, [owner])?);
        }
        Some(statements)
    }

    /// Leaves out the objects that have neither a variable of some name, nor a built-in number that can be changed.
    fn where_changeable(&mut self, site: Site, mut reference: Reference, span: Span) -> Reference {
        let Field::Either(&(variable, built_in)) = reference.field else { return reference };
        if is_size(built_in) {
            reference.field = variable.into();
            self.note_follower_reads(site, &reference, span);
        } else if let Some(part) = part_needed_for(built_in) {
            let has_it = |owner: usize| {
                self.outlines[owner].variables.contains_key(variable.name)
                    || self.element_of(owner).child(part).is_some()
            };
            reference.owners = reference.owners.map(|owners| self.those_with(owners, variable.name, has_it));
        }
        reference
    }

    fn check_settable(&mut self, site: Site, reference: &Reference, name: &Text) {
        let known = reference.owners.as_ref().zip(reference.variable()).map(|(set, it)| (set.runs.clone(), it.name));
        if known.as_ref().is_some_and(|known| self.sets.settable.contains(known)) {
            return;
        }
        let owners = match &reference.owners {
            Some(owners) => self.blueprints_of(&owners.runs),
            None => site.blueprint().into_iter().collect(),
        };
        let part = match reference.field {
            Field::Variable(variable) if owners.iter().any(|&owner| self.is_live_number(owner, variable.name)) => {
                let is_pile = owners.iter().any(|&owner| self.element_of(owner).child("pile").is_some());
                let owner = if is_pile { "pile" } else { "piece" };
                return self.error(name.span, format!("`{name}` is a live number of a {owner}, and cannot be changed"));
            }
            Field::Width | Field::Height => {
                return self.error(name.span, format!("`{name}` is the size of a picture, and cannot be changed"));
            }
            Field::Variable(_) => return self.sets.settable.extend(known),
            other => part_needed_for(other),
        };
        let Some(part) = part else { return };
        owners.iter().for_each(|&owner| self.require_part(owner, part, &format!("changing `{name}`"), name.span));
    }

    pub(super) fn require_part(&mut self, blueprint: usize, part: &str, needer: &str, span: Span) {
        let element = self.element_of(blueprint);
        if element.child(part).is_none() && !element.damaged {
            self.error(span, format!("{needer} needs `{}` to have `<{part}>`", self.outlines[blueprint].label));
        }
    }

    fn rank(&mut self, site: Site, command: &Element) -> Option<Vec<Statement>> {
        let (name, into) = (command.required("variable"), command.required("into"));
        let (entry, table) = (self.number_named(site, name), self.objects_named(site.scope, into));
        let (entry, table) = (entry?, table?);
        let Field::Variable(by) = entry.field else {
            self.error(name.span, format!("a table is ranked by a variable, which `{name}` is not"));
            return None;
        };
        if let Some(place) = self.blueprints_in(&table.runs).find(|&place| self.variable_of(place, by.name) != Some(by))
        {
            self.error(
                into.span,
                format!("`{}` has no variable `{}` to be ranked by", self.outlines[place].label, by.name),
            );
        }
        act(Call::Rank, [self.one_owner(site, &entry), by.into(), self.selection(&table).into()])
    }

    fn change_look(&mut self, site: Site, command: &'a Element) -> Option<Vec<Statement>> {
        let (target, blueprints) = self.target_or_self(site, command)?;
        let [from, look] = ["from", "sprite"].map(|attribute| self.look_of(&blueprints, command.attribute(attribute)?));
        let palette = command.attribute("style").and_then(|style| self.palette(&blueprints, style));
        match (from, look, palette) {
            (None, Some(look), None) => act(Call::Show, [target, look.into()]),
            _ => act(Call::Change, [target, from.into(), look.into(), palette.into()]),
        }
    }

    fn spawn(&mut self, site: Site, command: &Element) -> Option<Vec<Statement>> {
        let originals = self.objects_named(site.scope, command.required("object"));
        let parts = [
            ("position", "x", CopyPart::Left),
            ("position", "y", CopyPart::Top),
            ("velocity", "x", CopyPart::VelocityX),
            ("velocity", "y", CopyPart::VelocityY),
            ("acceleration", "x", CopyPart::AccelerationX),
            ("acceleration", "y", CopyPart::AccelerationY),
        ];
        let mut start = Vec::new();
        for (tag, half, part) in parts {
            let Some(written) = command.child(tag).and_then(|halves| halves.child(half)) else { continue };
            let (part, term) = match (written.child("centered"), half) {
                (Some(centered), "x") => (CopyPart::MiddleX, self.centre(site, centered, Field::Width, When::Play)),
                (Some(centered), _) => (CopyPart::MiddleY, self.centre(site, centered, Field::Height, When::Play)),
                (None, _) => (part, self.term(site, written, When::Play)),
            };
            start.extend(act(Call::StartCopy, [part.into(), term.expr])?);
        }
        let pick = if command.child("random").is_some() { Pick::AtRandom } else { Pick::InTurn };
        let spawn = match originals? {
            originals if self.spawns_in_cell(command, &originals) => {
                self.spawn_in_cell(site, command, &originals, pick)
            }
            originals => attempt(Call::Spawn, [self.selection(&originals).into(), pick.into()]),
        };
        Some([spawn?, start].concat())
    }

    fn reset(&mut self, site: Site, command: &Element) -> Option<Vec<Statement>> {
        match (command.attribute("object"), site.me) {
            (Some(_), _) => act(Call::Reset, [self.target_or_self(site, command)?.0]),
            _ if !command.attributes.is_empty() => self.scene_command(site, command, Call::ResetScene, Call::ResetWay),
            (None, Me::Nobody) => act(Call::NewGame, []),
            (None, Me::Object(_) | Me::Follower(_)) => act(Call::Restart, [Expr::Me]),
        }
    }

    /// A command that names a scene, or the way to one.
    fn scene_command(&mut self, site: Site, command: &Element, by_name: Call, by_way: Call) -> Option<Vec<Statement>> {
        if let Some(scene) = command.attribute("scene") {
            return act(by_name, [self.scene(site.scope, scene)?.into()]);
        }
        let name = command.attribute("way")?;
        let way = self.way(name)?;
        let scene = site
            .scope
            .map(|stage| &self.layout.stages[stage])
            .filter(|stage| stage.state.is_some() && stage.broken.is_none());
        if let Some(scene) =
            scene.filter(|scene| site.me == Me::Nobody && !scene.ways.iter().any(|way| way.name() == Some(name)))
        {
            let known = scene.ways.iter().filter_map(|way| way.name());
            self.unknown(format!("the scene `{}` has no way named `{name}`", scene.name), name, name.span, known);
        }
        act(by_way, [way.into(), self.line_of(name.span)])
    }
}

/// The part that an object must have for one of its numbers to be changed.
fn part_needed_for(field: Field) -> Option<&'static str> {
    match field {
        Field::Heading => Some("heading"),
        Field::Altitude | Field::Rise => Some("altitude"),
        Field::X | Field::Y | Field::Width | Field::Height | Field::VelocityX | Field::VelocityY => None,
        Field::Light | Field::Blink | Field::Variable(_) | Field::Either(_) => None,
    }
}

fn can_change_stage(command: &Element) -> bool {
    let new_game = command.tag == "reset" && command.attributes.is_empty();
    new_game || matches!(command.tag, "push" | "pop" | "enter" | "turns" | "pass" | "out" | "trigger" | "tell")
}
