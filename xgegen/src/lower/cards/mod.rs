//! Lowers decks, piles and hands, and the commands that act on them.

mod art;
mod commands;
mod faces;
mod font;
mod piles;
mod scores;

use indexmap::IndexSet;
use xgegen_runtime::Word;
use xgegen_runtime::data::{CardGame, Deck, Hand, ObjectId, PileNumber, Selection};

use super::outline::Source;
use super::selections::{Set, union};
use super::{Lowering, list};
use crate::diagnostics::Diagnostic;
use crate::layout::{self, Scope};
use crate::xml::{Element, Text};

/// A name in a rule that stands for some cards.
#[derive(Clone, Copy)]
enum Label<'t> {
    Suit(&'t Text),
    Rank(&'t Text),
}

/// The variables that mirror an object's live numbers, if it is a pile.
pub fn live_numbers(object: &Element) -> impl Iterator<Item = &'static str> {
    PileNumber::ALL.iter().filter(|_| object.child("pile").is_some()).map(|number| number.word())
}

impl<'a> Lowering<'a> {
    pub(super) fn lower_cards(&mut self) -> CardGame {
        let (layout, patterns) = (self.layout, self.lower_patterns());
        let mut colors = IndexSet::new();
        let decks = list(layout.decks.iter().filter_map(|deck| self.lower_deck(deck, &mut colors)));
        let piles = self.lower_piles(&patterns);
        let hands = list((0..layout.objects.len()).filter_map(|object| self.lower_hand(object, !piles.is_empty())));
        if piles.is_empty() {
            return CardGame::DEFAULT;
        }
        let mirrors = list(PileNumber::ALL.iter().map(|&number| (number, self.variables[number.word()])));
        CardGame { decks, piles, hands, mirrors, face: self.look_id("face"), back: self.look_id("back") }
    }

    pub(super) fn is_live_number(&self, blueprint: usize, name: &str) -> bool {
        self.outlines[blueprint]
            .variables
            .get(name)
            .is_some_and(|own| matches!(own.source, Source::Pile | Source::Cell | Source::Moves))
    }

    fn lower_deck(&mut self, deck: &'a layout::Deck, colors: &mut IndexSet<&'a str>) -> Option<Deck> {
        let mut color_of = |suit: &'a Element| {
            let plain = suit.children_named("color").filter(|color| color.attribute("char").is_none()).last();
            colors.insert_full(plain.map_or("", |color| color.text())).0 as u32
        };
        Some(Deck {
            first: ObjectId(deck.cards.start as u32),
            pile: self.pile_named(deck.stage, deck.element.required("pile"))?,
            packs: (deck.cards.len() / deck.suits / deck.worths.len()) as u32,
            colors: list(deck.element.children_named("suit").map(|suit| color_of(suit))),
            worths: list(deck.worths.iter().map(|worths| list(worths.iter().copied()))),
        })
    }

    fn lower_hand(&mut self, object: usize, has_piles: bool) -> Option<Hand> {
        let blueprint = self.layout.objects[object].blueprint;
        let (element, scope) = (self.element_of(blueprint), self.layout.blueprints[blueprint].stage);
        let hand = element.child("hand")?;
        self.refuse_copies(blueprint, hand);
        if element.child("pile").is_some() {
            self.error(hand.span, "an object cannot be both a pile and a hand");
        } else if !has_piles && !self.diagnostics.has_errors() {
            self.error(hand.span, "a hand needs a pile to point at, and no object has a `<pile>`");
        }
        Some(Hand {
            object: self.object_id(object),
            own_pile: hand.attribute("pile").and_then(|name| self.pile_named(scope, name)),
            seat: hand.literal("seat").unwrap_or(Hand::DEFAULT.seat),
            team: hand.literal("team"),
            holds: hand.literal("holds").unwrap_or(Hand::DEFAULT.holds),
        })
    }

    fn refuse_copies(&mut self, blueprint: usize, part: &Element) {
        let outline = &self.outlines[blueprint];
        if outline.copied {
            self.error(part.span, format!("`{}` is spawned, so it cannot have a `<{}>`", outline.label, part.tag));
        }
    }

    /// One pile; of a group, its first.
    fn pile_named(&mut self, scope: Scope, name: &Text) -> Option<ObjectId> {
        let first = self.piles_named(scope, name)?.objects().next()?;
        Some(self.object_id(first))
    }

    /// The piles among the objects that answer to a name.
    fn piles_named(&mut self, scope: Scope, name: &Text) -> Option<Set> {
        let named = self.objects_named(scope, name)?;
        let element_of = |object: usize| self.element_of(self.layout.objects[object].blueprint);
        let is_pile = |&object: &usize| element_of(object).child("pile").is_some();
        let runs = union(named.objects().filter(is_pile).map(|object| object..object + 1));
        if !runs.is_empty() && named.copy.is_none() {
            return Some(Set { runs: runs.into(), ..named });
        }
        if !named.objects().any(|object| element_of(object).damaged) {
            let error = Diagnostic::error(name.span, format!("`{name}` is not a pile"));
            self.diagnostics.add(error.help("an object needs a `<pile>` to hold cards"));
        }
        None
    }

    /// The cards of every deck that have one of some suits and one of some ranks. Where none is named, any will do.
    fn cards_with<'t>(&mut self, labels: impl IntoIterator<Item = Label<'t>>) -> Selection {
        let (mut suits, mut ranks) = (Vec::new(), Vec::new());
        for label in labels {
            let (tag, name, wanted) = match label {
                Label::Suit(name) => ("suit", name, &mut suits),
                Label::Rank(name) => ("rank", name, &mut ranks),
            };
            wanted.push(name.as_str());
            let decks = &self.layout.decks;
            let known = decks.iter().flat_map(|deck| deck.element.children_named(tag)).map(|it| name_of(it));
            if !known.clone().any(|known| known == name.as_str()) && !decks.iter().any(|deck| deck.element.damaged) {
                self.unknown(format!("no deck has a {tag} named `{name}`"), name, name.span, known);
            }
        }
        let cards = self.layout.decks.iter().flat_map(|deck| {
            let [suits, ranks] = [("suit", &suits), ("rank", &ranks)].map(|(tag, wanted)| {
                let fits = |name| wanted.is_empty() || wanted.contains(&name);
                Vec::from_iter(deck.element.children_named(tag).map(|it| fits(name_of(it))))
            });
            let fits =
                move |&(made, _): &(usize, usize)| suits[made / ranks.len() % suits.len()] && ranks[made % ranks.len()];
            deck.cards.clone().enumerate().filter(fits).map(|(_, card)| card..card + 1)
        });
        Selection { ranges: self.nameless_selection(&union(cards), None).ranges, ..Selection::DEFAULT }
    }

    /// The cards that the `<suit>`s and `<rank>`s of a list mean; none, if it is missing or lists nothing.
    fn cards_listed(&mut self, holder: &Element, tag: &str) -> Option<Selection> {
        let listed = Some(holder.list(tag)).filter(|listed| !listed.is_empty())?;
        for nameless in listed.iter().filter(|label| label.text.is_none()) {
            self.lacks(nameless, "a name");
        }
        Some(self.cards_with(
            listed.iter().filter_map(|label| {
                label.text.as_ref().map(if label.tag == "suit" { Label::Suit } else { Label::Rank })
            }),
        ))
    }
}

/// The name of a suit or a rank.
fn name_of(part: &Element) -> &str {
    part.name().unwrap_or(part.text())
}
