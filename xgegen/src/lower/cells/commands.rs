//! The commands of cell maps, and those that mean something else on cells.

use xgegen_runtime::data::{Direction, MapId};
use xgegen_runtime::interpreter::{Call, Expr, Statement};
use xgegen_runtime::math::Range;
use xgegen_runtime::{Bearing, Pick, Rotation};

use crate::diagnostics::Diagnostic;
use crate::lower::commands::{List, act, attempt};
use crate::lower::numbers::{own, part};
use crate::lower::selections::Set;
use crate::lower::values::When;
use crate::lower::{Lowering, Me, Site, call, list, word};
use crate::value;
use crate::xml::{Element, Text};

impl<'a> Lowering<'a> {
    pub(in crate::lower) fn is_cell_command(&self, site: Site, command: &Element, kind: List) -> bool {
        let piece = site.blueprint().filter(|&me| self.cell_map_of(me).is_some());
        match command.tag {
            "settle" | "cycle" | "grow" | "split" | "slide" | "through" | "send" | "clear" | "collapse" | "fall" => {
                true
            }
            "hop" => piece.is_some() && command.child("onto").is_none(),
            "hunt" => piece.is_some() && command.child("hop").is_some(),
            "move" => piece.is_some() && matches!(kind, List::Action(..)),
            "go" => piece.is_some_and(|me| self.element_of(me).child("maze").is_none()),
            "turn" => site.blueprint().is_some_and(|me| self.is_shape(me)),
            "reverse" | "stop" => piece.is_some(),
            _ => false,
        }
    }

    pub(in crate::lower) fn cell_command(&mut self, site: Site, command: &'a Element) -> Option<Vec<Statement>> {
        const ME: Expr = Expr::Me;
        let direction = || word::<Direction>(command.required("direction")).into();
        let has_cells = self.layout.maps.iter().any(|map| map.cells);
        match command.tag {
            "send" => self.send(site, command),
            // They do nothing off a cell map, so a game without one need not link them.
            _ if !has_cells => None,
            "hop" => self.hop_cells(site, command),
            "hunt" => self.hunt_on_cells(site, command),
            "move" => {
                let [rate, wait] =
                    self.arguments(site, [own(command), part(command, "wait").within(Range::NotNegative)]);
                act(Call::HoldCellMove, [ME, direction(), rate, wait])
            }
            "go" => attempt(Call::GoOnCells, [ME, direction(), self.arguments(site, [own(command)])[0]]),
            "turn" => attempt(Call::TurnShape, [ME, word::<Rotation>(command.required("direction")).into()]),
            "slide" => act(Call::Slide, [ME, direction()]),
            "reverse" => act(Call::ReverseOnCells, [ME]),
            "stop" => Some([self.motion_command(site, command, List::Plain)?, act(Call::StopStepping, [ME])?].concat()),
            "settle" => act(Call::SettlePiece, [ME]),
            "cycle" => act(Call::Cycle, [ME]),
            "grow" => act(Call::Grow, [ME]),
            "split" => act(Call::Split, [ME]),
            "through" => act(Call::PassThrough, []),
            "clear" => act(Call::ClearFound, []),
            "collapse" => act(Call::Collapse, []),
            "fall" => {
                let among = command.attribute("class").map(|class| self.class(class));
                act(Call::Fall, [self.selection(&among.unwrap_or_else(|| self.everything())).into()])
            }
            other => unreachable!("`<{other}>` is no command of cells"),
        }
    }

    /// Whether it is a hop in a path's step, which a piece on cells may come to run.
    pub(in crate::lower) fn may_hop_on_cells(&self, site: Site, command: &Element) -> bool {
        matches!(site.me, Me::Follower(_))
            && hop_of(command).is_some_and(|hop| hop.child("onto").is_none())
            && self.layout.maps.iter().any(|map| map.cells)
    }

    /// The hop in cells and, if it has a distance, in pixels. The follower's own kind runs.
    pub(in crate::lower) fn hop_by_follower(&mut self, site: Site, command: &'a Element) -> Vec<Statement> {
        let has_distance = hop_of(command).is_some_and(|hop| value::is_given(hop) || hop.child("x").is_some());
        let in_cells = self.cell_command(site, command);
        let in_pixels = has_distance.then(|| self.motion_command(site, command, List::Plain)).flatten();
        let only_if =
            |(test, body): (Call, Option<Vec<_>>)| Some(Statement::If((call(test, [Expr::Me]), body?.leak())));
        [(Call::IsCellPiece, in_cells), (Call::IsOrdinary, in_pixels)].into_iter().filter_map(only_if).collect()
    }

    fn hop_cells(&mut self, site: Site, hop: &Element) -> Option<Vec<Statement>> {
        let bearing: Bearing = word(hop.required("direction"));
        self.check_hop_halves(hop);
        let [x, y] = self.cells_hopped(site, hop);
        attempt(Call::HopCells, [Expr::Me, bearing.into(), x, y])
    }

    fn hunt_on_cells(&mut self, site: Site, hunt: &Element) -> Option<Vec<Statement>> {
        let (quarry, hop) = (self.selection_named(site.scope, hunt.required("object")), hunt.child("hop")?);
        let [x, y] = self.cells_hopped(site, hop);
        match hop.child("x") {
            Some(_) => attempt(Call::HopCellsDiagonallyToward, [Expr::Me, quarry?.into(), x, y]),
            None => attempt(Call::HopCellsToward, [Expr::Me, quarry?.into(), x]),
        }
    }

    fn cells_hopped(&mut self, site: Site, hop: &Element) -> [Expr; 2] {
        match hop.child("x") {
            Some(_) => self.arguments(site, [part(hop, "x"), part(hop, "y")]),
            None => [self.arguments(site, [own(hop).or(1.0)])[0]; 2],
        }
    }

    fn send(&mut self, site: Site, send: &Element) -> Option<Vec<Statement>> {
        let among = self.selection_named(site.scope, send.required("object"));
        let [from, into] = ["from", "into"].map(|end| self.cell_maps_named(site, send.required(end)));
        match self.cell_given(site, send) {
            Some([column, row]) => attempt(Call::SendTo, [among?.into(), from?.into(), into?.into(), column, row]),
            None => attempt(Call::Send, [among?.into(), from?.into(), into?.into()]),
        }
    }

    /// Whether a `<spawn>` puts its copy in a cell.
    pub(in crate::lower) fn spawns_in_cell(&self, spawn: &Element, originals: &Set) -> bool {
        spawn.attribute("into").is_some()
            || spawn.child("column").or(spawn.child("free")).is_some()
            || self.blueprints_in(&originals.runs).any(|original| self.cell_map_of(original).is_some())
    }

    pub(in crate::lower) fn spawn_in_cell(
        &mut self,
        site: Site,
        spawn: &Element,
        originals: &Set,
        pick: Pick,
    ) -> Option<Vec<Statement>> {
        let stray = self.blueprints_in(&originals.runs).find(|&original| self.cell_map_of(original).is_none());
        let into = match (spawn.attribute("into"), stray) {
            (Some(name), _) => self.cell_maps_named(site, name)?.into(),
            (None, None) => list::<MapId>([]).into(),
            (None, Some(stray)) => {
                let message = format!("`{}` is on no cell map, so it has no cell to go in", self.outlines[stray].label);
                self.diagnostics.add(Diagnostic::error(spawn.span, message).help("name a map with `into=`"));
                return None;
            }
        };
        let place = match (self.cell_given(site, spawn), spawn.child("free"), site.me) {
            (Some([column, row]), ..) => attempt(Call::SpawnAt, [into, column, row]),
            (None, Some(free), _) => {
                attempt(Call::SpawnInFreeCell, [into, self.wanted(site, part(free, "below"), When::Play).expr])
            }
            (None, None, Me::Nobody) => attempt(Call::SpawnAsWritten, [into]),
            (None, None, Me::Object(_) | Me::Follower(_)) => attempt(Call::SpawnHere, [Expr::Me, into]),
        };
        Some([attempt(Call::ChooseOriginal, [self.selection(originals).into(), pick.into()])?, place?].concat())
    }

    /// The `<column>` and `<row>` of a command, which are worked out each time it runs.
    fn cell_given(&mut self, site: Site, command: &Element) -> Option<[Expr; 2]> {
        let halves = [command.child("column")?, command.child("row")?];
        Some(halves.map(|half| self.term(site, half, When::Play).expr))
    }

    /// One cell map, or the like-named maps of a state's scenes.
    fn cell_maps_named(&mut self, site: Site, name: &Text) -> Option<&'static [MapId]> {
        let maps = self.reported(self.layout.lookup_map(site.scope, name, name.span))?;
        if maps.iter().any(|&map| !self.layout.maps[map].cells) {
            self.error(name.span, format!("the map `{name}` has no `<cells />`"));
        }
        Some(list(maps.into_iter().map(|map| MapId(map as u32))))
    }
}

/// The `<hop>` that a command is, or that it hunts by.
fn hop_of(command: &Element) -> Option<&Element> {
    match command.tag {
        "hop" => Some(command),
        "hunt" => command.child("hop").map(AsRef::as_ref),
        _ => None,
    }
}
