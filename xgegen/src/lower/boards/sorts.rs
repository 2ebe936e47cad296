//! Divides a board's pieces into sorts, which the rules cannot tell apart, and gives each its masks.

use indexmap::IndexSet;
use xgegen_runtime::data::{
    Board, BoardClass, BoardPiece, BoardRules, Field, Flank, LookId, MOST_SORTS, MapId, Promotion, Selection, Sort,
    Sorts, Stride, WinningLine,
};

use super::MOVES;
use super::masks::Size;
use super::move_sets::MoveSet;
use crate::layout::Scope;
use crate::lower::selections::Set;
use crate::lower::{Lowering, list};
use crate::model::Namespace;
use crate::xml::Element;

/// The objects of one blueprint.
struct Piece<'a> {
    blueprint: usize,
    /// Empty if it has none.
    class: &'a str,
    sets: Vec<MoveSet<'a>>,
    /// The looks that change its moves or its worth.
    telling: Vec<LookId>,
    first_look: Option<LookId>,
    /// It is written elsewhere, so here it has its class but is never moved or put.
    is_guest: bool,
}

/// What makes a sort: a class, all the `<moves>` of its pieces, and the look that they show if it is a telling one.
type Identity<'p, 'a> = (&'a str, &'p [MoveSet<'a>], Option<LookId>);

struct Division<'p, 'a> {
    size: Size,
    sorts: IndexSet<Identity<'p, 'a>>,
    /// How many of the first sorts are those of new copies.
    kinds: usize,
    classes: IndexSet<&'a str>,
}

impl<'a> Lowering<'a> {
    pub(super) fn lower_board(
        &mut self,
        index: usize,
        blueprints: &[usize],
        puts: &[(Scope, &'a Element)],
    ) -> Option<Board> {
        let map = &self.layout.maps[index];
        let pieces = self.pieces_that_matter(index, blueprints, puts);
        let mut sorts: IndexSet<_> =
            pieces.iter().filter(|piece| !piece.is_guest).map(|piece| piece.identity(piece.first_look)).collect();
        let kinds = sorts.len();
        for piece in &pieces {
            sorts.extend(piece.telling.iter().map(|&look| Some(look)).chain([None]).map(|look| piece.identity(look)));
        }
        if sorts.len() > MOST_SORTS {
            let message = format!(
                "this board has more than the limit of {MOST_SORTS} pieces that differ in class, moves or worth"
            );
            self.error(map.span, message);
            return None;
        }
        let size = Size { columns: map.columns as i32, rows: map.rows as i32 };
        let division = Division { size, sorts, kinds, classes: pieces.iter().map(|piece| piece.class).collect() };
        let checks = map.checks.iter().flat_map(|checks| &checks.children);
        let lines = checks.filter(|check| check.tag == "line").map(|line| WinningLine {
            class: line.attribute("class").map(|class| division.of_class(class)),
            length: line.literal("atleast").unwrap_or_default(),
            straight: line.child("straight").is_some(),
        });
        Some(Board {
            map: MapId(index as u32),
            rules: BoardRules {
                columns: map.columns,
                rows: map.rows,
                cells: size.mask(|_, _| true),
                around: list(BoardRules::COMPASS.map(|way| size.reach(way))),
                sorts: list((0..division.sorts.len()).map(|sort| division.sort(sort))),
                lines: list(lines),
            },
            pieces: list(pieces.iter().map(|piece| self.board_piece(piece, &pieces, &division))),
            classes: list(division.classes.iter().map(|class| self.board_class(class, &pieces, &division, puts))),
        })
    }

    /// The pieces that have `<moves>`, or a class that the board's rules name.
    fn pieces_that_matter(
        &mut self,
        map: usize,
        blueprints: &[usize],
        puts: &[(Scope, &'a Element)],
    ) -> Vec<Piece<'a>> {
        let thinks =
            self.layout.stages.iter().flat_map(|stage| &stage.computer).flat_map(|it| it.children_named("think"));
        let worths = thinks.flat_map(|think| think.children_named("worth"));
        let valued: IndexSet<_> = worths.map(|worth| worth.required("sprite").as_str()).collect();
        let mut pieces: Vec<_> = blueprints.iter().map(|&blueprint| self.read_piece(blueprint, map, &valued)).collect();

        let commands = puts.iter().flat_map(|&(_, put)| put.child("close").map(AsRef::as_ref).into_iter().chain([put]));
        let mut named: IndexSet<_> = commands.map(|command| command.required("class").as_str()).collect();
        for piece in &pieces {
            named.extend(
                piece.sets.iter().flat_map(|set| set.prey().chain(set.on.iter().copied()).chain([piece.class])),
            );
        }
        pieces.retain(|piece| named.contains(piece.class));
        pieces
    }

    fn read_piece(&mut self, blueprint: usize, map: usize, valued: &IndexSet<&str>) -> Piece<'a> {
        let is_guest = self.cell_map_of(blueprint) != Some(map);
        let (sets, looks) = (if is_guest { Vec::new() } else { self.move_sets(blueprint) }, self.looks(blueprint));
        let is_telling = |&look: &LookId| {
            sets.iter().any(|set| {
                set.look == Some(look)
                    || set.promotion.is_some_and(|(to, _)| to == look)
                    || valued.contains(self.look_names[look.index()])
            })
        };
        Piece {
            blueprint,
            class: self.element_of(blueprint).attribute("class").map_or("", |class| class.as_str()),
            telling: looks.iter().filter_map(|look| look.name).filter(is_telling).collect(),
            first_look: looks.first().and_then(|look| look.name),
            sets,
            is_guest,
        }
    }

    fn board_piece(&mut self, piece: &Piece<'a>, all: &[Piece<'a>], division: &Division<'_, 'a>) -> BoardPiece {
        let first = self.outlines[piece.blueprint].first_object;
        let count = self.layout.objects[first..].iter().take_while(|it| it.blueprint == piece.blueprint).count();
        let rival = || all.iter().find(|other| !other.sets.is_empty() && other.class != piece.class);
        let opponent = piece.sets.iter().flat_map(MoveSet::prey).next().or_else(|| Some(rival()?.class));
        let place = |class| division.classes.get_index_of(class).map(|place| place as u32);
        BoardPiece {
            members: self.nameless_selection(std::slice::from_ref(&(first..first + count)), None),
            sort: division.index(&piece.identity(None)),
            looks: list(piece.telling.iter().map(|&look| (look, division.index(&piece.identity(Some(look)))))),
            class: place(piece.class).expect("the classes are those of the pieces"),
            opponent: opponent.and_then(place),
            moves: (!piece.sets.is_empty() && self.is_live_number(piece.blueprint, MOVES))
                .then(|| Field::Variable(self.variables[MOVES])),
        }
    }

    fn board_class(
        &mut self,
        name: &str,
        all: &[Piece],
        division: &Division,
        puts: &[(Scope, &Element)],
    ) -> BoardClass {
        let pieces = all.iter().filter(|piece| piece.class == name && !piece.is_guest);
        let places = pieces.clone().flat_map(|piece| &piece.sets).flat_map(|set| &set.on);
        let mut own_puts = puts.iter().filter(|(_, put)| put.required("class").as_str() == name);
        let closes = own_puts.find_map(|&(scope, put)| {
            let close = put.child("close")?;
            let claim = self.layout.lookup(scope, close.required("object"), close.span).ok()?;
            let class = self.element_of(self.blueprints_in(claim.objects).next()?).attribute("class");
            let claims = class.map_or(claim.objects, |class| self.layout.class(class));
            Some((division.of_class(close.required("class")), self.nameless_selection(claims, None)))
        });
        BoardClass {
            members: self.members_of_class(name),
            sorts: division.of_class(name),
            side: division.those(|&(class, sets, _)| class == name && !sets.is_empty()),
            kinds: list(pieces.map(|piece| self.object_id(self.outlines[piece.blueprint].first_object))),
            places: division.of_classes(&Vec::from_iter(places.copied())),
            closes,
        }
    }

    fn members_of_class(&mut self, name: &str) -> Selection {
        let runs = self.layout.class(name).to_vec();
        if runs.is_empty() {
            return Selection::DEFAULT;
        }
        self.selection(&Set {
            runs: runs.into(),
            copy: None,
            local: true,
            space: Namespace::Classes,
            name: name.to_owned(),
        })
    }
}

impl<'a> Piece<'a> {
    fn identity(&self, look: Option<LookId>) -> Identity<'_, 'a> {
        (self.class, &self.sets, look.filter(|look| self.telling.contains(look)))
    }
}

impl<'p, 'a> Division<'p, 'a> {
    fn sort(&self, index: usize) -> Sort {
        let (class, sets, look) = self.sorts[index];
        let sort = Sort { class: self.of_class(class), look, is_kind: index < self.kinds, ..Sort::DEFAULT };
        let set_for = |look| sets.iter().find(|set| set.look == look);
        let Some(set) = set_for(look).or(set_for(None)) else { return sort };
        Sort {
            putting: set.strides.is_empty(),
            forced: set.forced,
            strides: list(set.strides.iter().map(|&((across, down), jumped)| Stride {
                to: self.size.reach(if jumped.is_some() { (2 * across, 2 * down) } else { (across, down) }),
                over: jumped.map(|class| self.of_class(class)),
            })),
            flanks: list(set.flanks.iter().map(|&(class, straight)| Flank { class: self.of_class(class), straight })),
            on: (!set.on.is_empty()).then(|| self.of_classes(&set.on)),
            falls: set.falls,
            promotion: set.promotion.filter(|&(to, _)| Some(to) != look).map(|(to, last_row)| Promotion {
                row: self.size.mask(|_, row| row as u32 + 1 == last_row),
                sort: self.index(&(class, sets, Some(to))),
            }),
            ..sort
        }
    }

    fn index(&self, identity: &Identity<'p, 'a>) -> u32 {
        self.sorts.get_index_of(identity).expect("each telling look has a sort") as u32
    }

    fn of_class(&self, name: &str) -> Sorts {
        self.of_classes(&[name])
    }

    fn of_classes(&self, names: &[&str]) -> Sorts {
        self.those(|(class, ..)| names.contains(class))
    }

    fn those(&self, includes: impl Fn(&Identity) -> bool) -> Sorts {
        Sorts(self.sorts.iter().enumerate().map(|(index, identity)| u32::from(includes(identity)) << index).sum())
    }
}
