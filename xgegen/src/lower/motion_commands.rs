//! The commands that move, steer and answer touches.

use xgegen_runtime::data::{Direction, Known, Shape};
use xgegen_runtime::interpreter::{Call, Expr, Statement};
use xgegen_runtime::math::Range;
use xgegen_runtime::{Bearing, Rotation};

use super::commands::{List, act, attempt};
use super::numbers::{maybe, own, part};
use super::{Contact, Lowering, Me, Site, word};
use crate::value;
use crate::xml::Element;

/// The seconds of a `<jump>` that gives none.
const JUMP_SECONDS: f32 = 0.3;

impl<'a> Lowering<'a> {
    pub(super) fn motion_command(&mut self, site: Site, command: &'a Element, kind: List) -> Option<Vec<Statement>> {
        const ME: Expr = Expr::Me;
        const CONTACT: Expr = Expr::Contact;
        let direction = || word::<Direction>(command.required("direction")).into();
        let rotation = || word::<Rotation>(command.required("direction")).into();
        let named =
            |lowering: &mut Self| lowering.selection_named(site.scope, command.required("object")).map(Expr::from);
        let number = |lowering: &mut Self, wanted| lowering.arguments(site, [wanted])[0];
        let (amount, speed) = (own(command), own(command).within(Range::NotNegative));
        self.check_needs(site, command);
        match (command.tag, site.contact, kind) {
            ("move", _, List::Action(..)) => act(Call::HoldStep, [ME, direction(), number(self, amount)]),
            ("move", ..) => act(Call::Displace, [ME, direction(), number(self, amount)]),
            ("hop" | "jump", ..) => self.hop(site, command),
            ("leap", ..) => attempt(Call::Leap, [ME, number(self, amount.within(Range::Positive))]),
            ("climb", ..) => act(
                Call::Climb,
                [ME, direction(), number(self, amount), self.class_selection(command.required("class")).into()],
            ),
            ("accelerate", ..) => {
                act(Call::Accelerate, [ME, direction(), number(self, amount), self.fuel(site, command)])
            }
            ("thrust", _, List::Action(action, _)) => {
                act(Call::Thrust, [ME, action.into(), number(self, amount), self.fuel(site, command)])
            }
            ("turn", ..) => act(Call::Turn, [ME, rotation(), number(self, amount)]),
            ("swing", ..) => {
                let [degrees, seconds] =
                    self.arguments(site, ["degrees", "seconds"].map(|tag| part(command, tag).within(Range::Positive)));
                act(Call::Swing, [ME, rotation(), degrees, seconds])
            }
            ("reverse", ..) => act(Call::Reverse, [ME]),
            ("stop", Contact::Touch, _) => act(Call::StopAgainst, [ME, CONTACT]),
            ("stop", ..) => act(Call::Stop, [ME]),
            ("track", ..) => match command.attribute("path") {
                Some(path) => act(Call::TrackPath, [ME, self.path(path)?.into()]),
                None => act(Call::Track, [ME]),
            },
            ("shift", ..) => {
                let [x, y] = self.arguments(site, [part(command, "x"), part(command, "y")]);
                act(Call::Shift, [self.target_or_self(site, command)?.0, x, y])
            }
            ("chase", ..) => {
                let [speed, near] = self.arguments(site, [speed, part(command, "near").within(Range::NotNegative)]);
                act(Call::Chase, [ME, named(self)?, speed, near])
            }
            ("aim", ..) => match command.child("lined") {
                Some(lined) => {
                    attempt(Call::AimLined, [ME, named(self)?, number(self, own(lined).within(Range::NotNegative))])
                }
                None => act(Call::Aim, [ME, named(self)?]),
            },
            ("go", ..) => act(Call::Go, [ME, direction(), number(self, speed)]),
            ("wander", ..) => act(Call::Wander, [ME, number(self, speed)]),
            ("hunt", ..) => self.hunt(site, command),
            ("follow", ..) => self.follow(site, command),
            ("bounce", contact, _) => {
                let verb = if contact == Contact::Edge { Call::BounceOffEdge } else { Call::Bounce };
                act(verb, [ME, CONTACT, number(self, speed.or(1.0))])
            }
            ("stick", Contact::Edge, _) => act(Call::StickToEdge, [ME, CONTACT]),
            ("stick", ..) => act(Call::Stick, [ME, CONTACT]),
            ("wrap", ..) => act(Call::Wrap, [ME, CONTACT]),
            ("deflect", ..) => act(Call::Deflect, [ME, CONTACT, number(self, amount.within(Range::Acute))]),
            ("knock", ..) => act(Call::Knock, [ME, CONTACT, number(self, amount.or(1.0).within(Range::Share))]),
            ("land", ..) => act(Call::Land, [ME, CONTACT]),
            ("ride", ..) => act(Call::Ride, [ME, CONTACT]),
            ("carry", ..) => act(Call::Carry, [ME, CONTACT]),
            ("drop", ..) => act(Call::DropLoad, [ME]),
            ("hole", ..) => {
                let [radius, roughness] =
                    self.arguments(site, [amount.within(Range::Positive), part(command, "rough").within(Range::Share)]);
                act(Call::Hole, [ME, CONTACT, radius, roughness])
            }
            (other, ..) => unreachable!("the grammar lets no `<{other}>` stand here"),
        }
    }

    /// Reports a verb whose object lacks what the verb works with.
    fn check_needs(&mut self, site: Site, command: &Element) {
        let Some(blueprint) = site.blueprint() else { return };
        let (object, needer) = (self.element_of(blueprint), format!("`<{}>`", command.tag));
        match command.tag {
            "turn" | "thrust" | "swing" => self.require_part(blueprint, "heading", &needer, command.span),
            "go" | "wander" => self.require_part(blueprint, "maze", &needer, command.span),
            "hunt" if command.child("hop").is_none() => self.require_part(blueprint, "maze", &needer, command.span),
            "leap" if !object.damaged => {
                let gravity = self.wanted(
                    site,
                    maybe(object.child("acceleration").and_then(|halves| halves.child("y"))),
                    super::values::When::Build,
                );
                let lands = object.list("collisions").iter().any(|rule| rule.child("land").is_some());
                if gravity.value().is_some_and(|gravity| gravity <= 0.0) || !lands {
                    self.error(
                        command.span,
                        "`<leap>` needs its object to have a downward `<acceleration>` and a rule with `<land />`",
                    );
                }
            }
            "hole" if !object.damaged => {
                let one_picture = match self.looks(blueprint) {
                    [look] if look.interval == Known(0.0) => Some(self.sprites[look.frames[0].index()]),
                    _ => None,
                };
                let plain = one_picture.is_some_and(|it| {
                    !it.turns && matches!(it.shape, Shape::Lines(_) | Shape::Polygons(_) | Shape::Bitmap(_))
                });
                if !plain || object.child("mirror").is_some() {
                    let message = "`<hole>` needs its object to be one picture of lines, polygons or a bitmap, with no `<heading>` or `<mirror>`";
                    self.error(command.span, message);
                }
            }
            _ => {}
        }
        if command.tag == "turn" && !value::is_given(command) {
            self.lacks(command, "the degrees that it turns in a frame");
        }
    }

    /// The variable that a push burns.
    fn fuel(&mut self, site: Site, command: &Element) -> Expr {
        let fuel = command.attribute("burn").zip(site.blueprint()).and_then(|(name, blueprint)| {
            let fuel = self.variable_of(blueprint, name);
            if fuel.is_none() {
                let outline = &self.outlines[blueprint];
                let known: Vec<_> = outline.variables.keys().copied().collect();
                self.unknown(format!("`{}` has no variable `{name}` to burn", outline.label), name, name.span, known);
            }
            fuel
        });
        fuel.into()
    }

    fn hop(&mut self, site: Site, command: &Element) -> Option<Vec<Statement>> {
        let bearing: Bearing = word(command.required("direction"));
        self.check_hop_halves(command);
        let [x, y, seconds, arc] = self.hop_numbers(site, command);
        match (command.child("x"), command.tag, command.child("seconds")) {
            (Some(_), ..) => attempt(Call::Jump, [Expr::Me, bearing.into(), x, y, seconds, arc]),
            (None, "hop", None) => attempt(Call::Hop, [Expr::Me, bearing.into(), x]),
            (None, ..) => attempt(Call::JumpBy, [Expr::Me, bearing.into(), x, seconds, arc]),
        }
    }

    pub(super) fn check_hop_halves(&mut self, hop: &Element) {
        if let Some(x) = hop.child("x").filter(|_| !hop.required("direction").contains('-')) {
            self.error(x.span, "`<x>` and `<y>` are for a diagonal hop; a straight one takes one distance");
        }
    }

    /// How far a hop goes across and down, its seconds and its arc.
    fn hop_numbers(&mut self, site: Site, hop: &Element) -> [Expr; 4] {
        let seconds =
            part(hop, "seconds").or(if hop.tag == "jump" { JUMP_SECONDS } else { 0.0 }).within(Range::Positive);
        let arc = part(hop, "arc").within(Range::NotNegative);
        if let (Some(arc), None, "hop") = (hop.child("arc"), hop.child("seconds"), hop.tag) {
            self.lacks(arc, "a `<seconds>` beside it");
        }
        if hop.child("x").is_some() {
            return self.arguments(site, [part(hop, "x"), part(hop, "y"), seconds, arc]);
        }
        if !value::is_given(hop) {
            self.lacks(hop, "a distance");
        }
        let [distance, seconds, arc] = self.arguments(site, [own(hop), seconds, arc]);
        [distance, distance, seconds, arc]
    }

    fn hunt(&mut self, site: Site, command: &Element) -> Option<Vec<Statement>> {
        let named = |lowering: &mut Self, element: &Element| {
            lowering.selection_named(site.scope, element.required("object")).map(Expr::from)
        };
        let quarry = named(self, command);
        if let Some(hop) = command.child("hop") {
            let [x, y, seconds, arc] = self.hop_numbers(site, hop);
            return match hop.child("x") {
                Some(_) => attempt(Call::HopDiagonallyToward, [Expr::Me, quarry?, x, y, seconds, arc]),
                None => attempt(Call::HopToward, [Expr::Me, quarry?, x, seconds, arc]),
            };
        }
        let retreat = command.child("retreat");
        let [speed, ahead, tiles] =
            self.arguments(site, [own(command).within(Range::NotNegative), part(command, "ahead"), maybe(retreat)]);
        let with = command.child("with").and_then(|mate| act(Call::HuntWith, [Expr::Me, named(self, mate)?]));
        let retreat = retreat.and_then(|den| act(Call::Retreat, [Expr::Me, named(self, den)?, tiles]));
        Some(
            [act(Call::Hunt, [Expr::Me, quarry?, speed, ahead]), with, retreat]
                .into_iter()
                .flatten()
                .flatten()
                .collect(),
        )
    }

    fn follow(&mut self, site: Site, command: &Element) -> Option<Vec<Statement>> {
        let path = self.path(command.required("path"));
        let [stagger, count] =
            self.arguments(site, ["stagger", "nearest"].map(|tag| part(command, tag).within(Range::NotNegative)));
        let ((target, blueprints), path) = (self.target_or_self(site, command)?, path?);
        self.note_followers(site, path, &blueprints, command.span);
        let Some(nearest) = command.child("nearest") else { return act(Call::Follow, [target, path.into(), stagger]) };
        if site.me == Me::Nobody {
            self.error(nearest.span, "`<nearest>` needs an object to measure from, and no object runs this list");
        }
        let among = self.selection_named(site.scope, command.attribute("object")?)?;
        act(Call::FollowNearest, [Expr::Me, among.into(), path.into(), stagger, count])
    }
}
