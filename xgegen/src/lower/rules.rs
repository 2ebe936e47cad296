//! An object's collision rules, actions and timers.

use std::rc::Rc;

use xgegen_runtime::MOST_THRUSTS;
use xgegen_runtime::data::{Collisions, MessageId, Selection, Sides, Stick, Timer};
use xgegen_runtime::interpreter::{Call, Expr, Hook, Statement, Value};
use xgegen_runtime::math::Test;

use super::commands::{List, has_commands};
use super::functions::Cases;
use super::numbers::own;
use super::selections::union;
use super::shared_runs::{SharedRuns, all_runs};
use super::values::When;
use super::{Contact, Lowering, Site, call, list, word};
use crate::value::Node;
use crate::xml::Element;

impl<'a> Lowering<'a> {
    /// Adds to `met` all that the object's rules are about.
    pub(super) fn lower_collisions(
        &mut self,
        blueprint: usize,
        cases: &mut Cases,
        met: &mut Vec<SharedRuns>,
    ) -> Option<Collisions> {
        let written = self.element_of(blueprint).child("collisions")?;
        let pixel = written.child("type").filter(|kind| kind.text() == "pixel");
        if let (Some(pixel), Some(_)) = (pixel, written.child("hitbox")) {
            self.error(pixel.text_span(), "an object with a `<hitbox>` cannot have pixel collisions");
        }
        let hitbox = written.child("hitbox").and_then(|hitbox| self.lower_hitbox(blueprint, hitbox));
        let (edge_rules, object_rules): (Vec<_>, Vec<_>) =
            written.children_named("collision").partition(|rule| rule.attribute("edge").is_some());
        let sticks = list(edge_rules.iter().filter_map(|rule| self.lower_edge_rule(blueprint, rule, cases)));
        let feels_through = object_rules.iter().any(|rule| rule.attribute("through").is_some());
        let mut floors = Vec::new();
        for rule in object_rules {
            let about = self.lower_object_rule(blueprint, rule, feels_through, cases);
            floors.extend(rule.child("land").map(|_| about.clone()));
            met.push(about);
        }
        let climbs = self.outlines[blueprint].actions.values().any(|action| action.child("climb").is_some());
        let block =
            self.layout.blueprints[blueprint].groups.first().filter(|_| written.literal("lockstep") == Some(true));
        // The window's edges do not apply on cells, where an edge rule is about the map's.
        let is_free = self.cell_map_of(blueprint).is_none();
        let only_wraps = |rule: &&Element| rule.children.iter().all(|command| command.tag == "wrap");
        let (wrapping, others): (Vec<_>, Vec<_>) =
            edge_rules.into_iter().map(|rule| &**rule).filter(|_| is_free).partition(only_wraps);
        let sides_of = |rules: &[&Element]| list(rules.iter().map(|rule| word(rule.required("edge"))));
        Some(Collisions {
            enabled: written.literal("enabled").unwrap_or(true),
            pixel: pixel.is_some(),
            hitbox,
            lockstep: block.map(|&group| Selection {
                copies: Selection::DEFAULT.copies,
                ..self.nameless_selection(&self.layout.groups[group].objects, None)
            }),
            partners: Selection::DEFAULT,
            edges: sides_of(&others),
            wraps: sides_of(&wrapping),
            sticks: if is_free { sticks } else { &[] },
            floors: if climbs { self.nameless_selection(&union(all_runs(&floors)), None) } else { Selection::DEFAULT },
        })
    }

    /// Gives the rule's filters if it holds a `<stick />`, which is applied again after the move.
    fn lower_edge_rule(&mut self, blueprint: usize, rule: &'a Element, cases: &mut Cases) -> Option<Stick> {
        let site = Site { contact: Contact::Edge, ..self.site_of(blueprint) };
        let sides: Sides = word(rule.required("edge"));
        let look = rule.attribute("sprite").and_then(|name| self.look_of(&[blueprint], name));
        let unless = rule.attribute("unless").map(|class| self.class_selection(class));
        let filters = [
            (sides != Sides::All).then(|| call(Call::IsEdge, [sides.into()])),
            look.map(|look| call(Call::ShowedAtEdge, [look.into()])),
            unless.map(|class| call(Call::IsClearOf, [Expr::Me, Expr::Me, class.into()])),
        ];
        let body = guarded(filters.into_iter().flatten().collect(), self.commands(site, rule, List::Plain));
        let what =
            if sides == Sides::All { "at any edge".to_owned() } else { format!("at {} edge", rule.required("edge")) };
        // A lone `<stick />` does its work after the move, from the data, so its function need never fire.
        let can_fire = rule.children.iter().any(|command| command.tag != "stick");
        cases.add(Hook::Edge, &[], self.functions.add_rule(rule, &what, can_fire, body));
        rule.child("stick").map(|_| Stick { sides, look, unless })
    }

    /// Gives the objects that the rule is about.
    fn lower_object_rule(
        &mut self,
        blueprint: usize,
        rule: &'a Element,
        feels_through: bool,
        cases: &mut Cases,
    ) -> SharedRuns {
        let site = Site { contact: Contact::Touch, ..self.site_of(blueprint) };
        let about = self.filter(site.scope, rule);
        let mut filters = Vec::new();
        filters.extend(about.as_ref().map(|about| call(Call::Touched, [Expr::Contact, self.selection(about).into()])));
        match rule.attribute("through") {
            Some(class) => filters.push(call(Call::FeltThrough, [Expr::Contact, self.class_selection(class).into()])),
            None => filters.extend(feels_through.then(|| call(Call::IsDirect, []))),
        }
        filters.extend(rule.attribute("side").map(|side| call(Call::IsOn, [word::<Sides>(side).into()])));
        let look = rule.attribute("sprite").and_then(|name| self.look_of(&[blueprint], name));
        filters.extend(look.map(|look| call(Call::Showed, [look.into()])));
        for (tag, test) in [("slower", Test::Below), ("faster", Test::AtLeast)] {
            if let Some(speed) = rule.child(tag) {
                let [speed] = self.arguments(site, [own(speed)]);
                filters.push(Expr::Compare((test, list([call(Call::Speed, []), speed]))));
            }
        }
        let unless = rule.attribute("unless").map(|class| self.class_selection(class));
        filters.extend(unless.map(|class| call(Call::IsClearOf, [Expr::Me, call(Call::Other, []), class.into()])));
        filters.extend(self.clauses(site, rule));

        let body = guarded(filters, self.commands(site, rule, List::Plain));
        let other = rule.attribute("object").or(rule.attribute("class")).map_or("anything", |name| name.as_str());
        let details = ["side", "sprite", "through"]
            .into_iter()
            .filter_map(|filter| Some(format!(" {}", rule.attribute(filter)?)));
        let what = format!("touches {other}{}", details.collect::<String>());
        cases.add(Hook::Touch, &[], self.functions.add_rule(rule, &what, has_commands(rule), body));
        about.unwrap_or_else(|| self.everything()).runs
    }

    /// Gives the messages that its actions answer.
    pub(super) fn lower_actions(&mut self, blueprint: usize, cases: &mut Cases) -> &'static [MessageId] {
        let actions = self.element_of(blueprint).list("actions");
        if let Some(extra) = actions.iter().filter(|action| action.child("thrust").is_some()).nth(MOST_THRUSTS) {
            self.error(extra.span, format!("an object can have at most {MOST_THRUSTS} actions with a `<thrust>`"));
        }
        let mut answers = Vec::new();
        for action in actions {
            let message = action.attribute("message");
            let name = action.attribute("name").or(message).map_or("", |name| name.as_str());
            let id = self.action_id(name);
            let body = self.commands(self.site_of(blueprint), action, List::Action(id, action.span));
            let what = if action.name().is_some() { name.to_owned() } else { format!("hears {name}") };
            let function = self.functions.add_rule(action, &what, has_commands(action), body.leak());
            if action.name().is_some() {
                cases.add(Hook::Action, &[id.into()], function);
            }
            answers.extend(message.and_then(|name| self.message(name)).map(|message| (message, function)));
        }
        answers.sort_by_key(|&(message, _)| message);
        answers.iter().for_each(|&(message, function)| cases.add(Hook::Message, &[message.into()], function));
        answers.dedup_by_key(|&mut (message, _)| message);
        list(answers.into_iter().map(|(message, _)| message))
    }

    /// The timers of an object, a state or a scene.
    pub(super) fn lower_timers(
        &mut self,
        site: Site,
        timers: &'a [Rc<Element>],
        cases: &mut Cases,
    ) -> &'static [Timer] {
        let (interval_hook, hook, kind) = match site.blueprint() {
            Some(_) => (Hook::Interval, Hook::Timer, List::Plain),
            None => (Hook::StageInterval, Hook::StageTimer, List::StageTimer),
        };
        list(timers.iter().zip(0_u32..).map(|(timer, index)| {
            let (key, first_command) =
                ([Value::from(index)], timer.children.iter().find(|child| super::commands::is_command(child)));
            let what =
                format!("timer {}", timer.name().or(first_command.map(|command| command.tag)).unwrap_or_default());
            let wait = timer.child("every").or(timer.child("after"));
            let seconds = wait.map_or(Some(0.0), |wait| {
                self.check_wait(wait);
                let term = self.term(site, wait, When::Play);
                if term.value().is_none() {
                    cases.add(
                        interval_hook,
                        &key,
                        self.functions.add_interval(wait, &what, list([Statement::Answer(term.expr)])),
                    );
                }
                term.value()
            });
            let body = self.commands(site, timer, kind);
            if !body.is_empty() {
                cases.add(hook, &key, self.functions.add_rule(timer, &what, true, body.leak()));
            }
            Timer {
                seconds,
                repeats: timer.child("every").is_some(),
                look: timer
                    .attribute("sprite")
                    .zip(site.blueprint())
                    .and_then(|(name, owner)| self.look_of(&[owner], name)),
                time_left: timer.name().zip(site.blueprint()).and_then(|(name, owner)| self.variable_of(owner, name)),
            }
        }))
    }

    /// A wait that is worked out may come to anything, but a plain number must make sense.
    fn check_wait(&mut self, wait: &Element) {
        let plain = self.parse(wait).and_then(|value| match value.node {
            Node::Number(seconds) => Some(seconds),
            Node::Negate(inner) => {
                if let Node::Number(seconds) = inner.node {
                    Some(-seconds)
                } else {
                    None
                }
            }
            _ => None,
        });
        match (wait.tag, plain) {
            ("every", Some(..=0.0)) => self.error(wait.text_span(), "`<every>` must be above 0"),
            ("after", Some(..0.0)) => self.error(wait.text_span(), "`<after>` must be 0 or more"),
            _ => {}
        }
    }
}

fn guarded(filters: Vec<Expr>, body: Vec<Statement>) -> &'static [Statement] {
    match filters[..] {
        _ if body.is_empty() => &[],
        [] => body.leak(),
        [only] => list([Statement::If((only, body.leak()))]),
        _ => list([Statement::If((Expr::All(filters.leak()), body.leak()))]),
    }
}
