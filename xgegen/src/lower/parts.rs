//! The parts of an object that are plain description.

use xgegen_runtime::data::{Altitude, Direction, Hitbox, Kind, MapId, Maze, Point, Poses, Surface};
use xgegen_runtime::math::Range;

use super::numbers::{own, part};
use super::term::Term;
use super::values::When;
use super::{Lowering, list, word};
use crate::xml::Element;

impl<'a> Lowering<'a> {
    pub(super) fn lower_parts(&mut self, blueprint: usize) -> Kind {
        let (element, scope) = (self.element_of(blueprint), self.site_of(blueprint).scope);
        let number = |lowering: &mut Self, tag, range| {
            element.child(tag).map(|written| lowering.of_object(blueprint, own(written).within(range)))
        };
        let toward = |lowering: &mut Self, wanted, written: &Element| {
            Some((lowering.selection_named(scope, written.required("object"))?, lowering.of_object(blueprint, wanted)))
        };
        let default = Kind::DEFAULT;
        self.check_turning(blueprint);
        Kind {
            looks: self.looks(blueprint),
            active: element.literal("active").unwrap_or(true)
                && element.attribute("class").is_none_or(|class| class.as_str() != "projectile"),
            drawn: element.literal("drawn").unwrap_or(true),
            most: element.literal("most"),
            acceleration: self.point_of_object(blueprint, element.child("acceleration")),
            heading: element.child("heading").map(|heading| self.of_object(blueprint, own(heading))),
            pivot: element.child("pivot").map(|pivot| self.point_of_object(blueprint, Some(pivot))),
            drag: number(self, "drag", Range::Loss).unwrap_or(default.drag),
            friction: number(self, "friction", Range::NotNegative).unwrap_or(default.friction),
            mass: number(self, "mass", Range::Positive),
            grip: number(self, "grip", Range::Grip).unwrap_or(default.grip),
            light: number(self, "light", Range::NotNegative).unwrap_or(default.light),
            surface: element.child("surface").map(|surface| self.lower_surface(blueprint, surface)),
            pulls: list(element.children_named("pull").filter_map(|pull| toward(self, own(pull), pull))),
            seek: element.child("seek").and_then(|seek| toward(self, own(seek).within(Range::NotNegative), seek)),
            dark: element.child("dark").map(|dark| word(dark.text())),
            altitude: element.child("altitude").map(|altitude| self.lower_altitude(blueprint, altitude)),
            shadow: element.child("shadow").and_then(|shadow| self.selection_named(scope, shadow.required("object"))),
            facing: element.child("facing").map(|facing| word(facing.text())),
            strafes: strafes(element),
            poses: element.child("poses").and_then(|poses| self.lower_poses(blueprint, poses)),
            mirror: element.child("mirror").map(|mirror| word(mirror.text())),
            maze: element.child("maze").and_then(|maze| self.lower_maze(blueprint, maze)),
            ..default
        }
    }

    fn check_turning(&mut self, blueprint: usize) {
        let element = self.element_of(blueprint);
        let looks = self.looks(blueprint);
        let turns = looks.first().is_some_and(|look| self.sprites[look.frames[0].index()].turns);
        if let Some(pivot) = element.child("pivot").filter(|_| !turns && !element.damaged) {
            self.error(
                pivot.span,
                "a `<pivot>` needs a `<heading>`, and a picture of lines, polygons, a bitmap or an SVG",
            );
        }
        if let (Some(mirror), Some(_)) = (element.child("mirror"), element.child("heading")) {
            self.error(mirror.span, "an object cannot have both `<mirror>` and `<heading>`");
        }
    }

    fn lower_surface(&mut self, blueprint: usize, surface: &Element) -> Surface {
        let mut given =
            |tag, range| surface.child(tag).map(|written| self.of_object(blueprint, own(written).within(range)));
        Surface { drag: given("drag", Range::Loss), grip: given("grip", Range::Grip) }
    }

    fn lower_altitude(&mut self, blueprint: usize, altitude: &Element) -> Altitude {
        Altitude {
            start: self.of_object(blueprint, part(altitude, "start").within(Range::NotNegative)),
            rise: self.of_object(blueprint, part(altitude, "rise")),
            fall: self.of_object(blueprint, part(altitude, "fall").within(Range::NotNegative)),
            bounce: self.of_object(blueprint, part(altitude, "bounce").within(Range::Share)),
        }
    }

    fn lower_poses(&mut self, blueprint: usize, poses: &'a Element) -> Option<Poses> {
        let [standing, walking, skidding, rising, falling, thrusting] =
            ["standing", "walking", "skidding", "rising", "falling", "thrusting"]
                .map(|pose| self.look_of(&[blueprint], poses.child(pose)?.required("sprite")));
        let standing = standing?;
        let (walking, falling) = (walking.unwrap_or(standing), falling.unwrap_or(standing));
        Some(Poses {
            standing,
            walking,
            skidding: skidding.unwrap_or(walking),
            rising: rising.unwrap_or(falling),
            falling,
            thrusting: thrusting.unwrap_or(standing),
        })
    }

    fn lower_maze(&mut self, blueprint: usize, maze: &'a Element) -> Option<Maze> {
        let walls = list(maze.children_named("wall").map(|wall| {
            let look = wall.attribute("sprite").and_then(|look| self.look_of(&[blueprint], look));
            (self.class_selection(wall.required("class")), look)
        }));
        let slows = list(maze.children_named("slow").map(|slow| {
            let share = slow.text().parse().unwrap_or(1.0);
            if share <= 0.0 {
                self.error(slow.text_span(), format!("`<slow>` must be above 0, but it is {share}"));
            }
            (self.class_selection(slow.required("class")), share)
        }));
        let name = maze.required("map");
        let maps = self.reported(self.layout.lookup_map(self.site_of(blueprint).scope, name, name.span))?;
        Some(Maze { maps: list(maps.into_iter().map(|map| MapId(map as u32))), walls, slows })
    }

    pub(super) fn lower_hitbox(&mut self, blueprint: usize, hitbox: &Element) -> Option<Hitbox> {
        let position = self.point_of_object(blueprint, hitbox.child("position"));
        if let Some(circle) = hitbox.child("circle") {
            let radius =
                self.wanted(self.site_of(blueprint), part(circle, "radius").within(Range::Positive), When::Build);
            let across = self.kept_by_object(blueprint, radius * Term::known(2.0), circle);
            return Some(Hitbox { position, size: Point { x: across, y: across }, round: true });
        }
        let rectangle = hitbox.child("rectangle")?;
        let [x, y] =
            ["width", "height"].map(|tag| self.of_object(blueprint, part(rectangle, tag).within(Range::Positive)));
        Some(Hitbox { position, size: Point { x, y }, round: false })
    }
}

/// A gun that only slides from side to side could never face its written way again if sliding turned it.
fn strafes(object: &Element) -> bool {
    let Some(facing) = object.child("facing") else { return false };
    let is_horizontal = |written: &str| word::<Direction>(written).is_horizontal();
    let mut moves = object.list("actions").iter().flat_map(|action| action.children_named("move")).peekable();
    moves.peek().is_some() && moves.all(|it| is_horizontal(it.required("direction")) != is_horizontal(facing.text()))
}
