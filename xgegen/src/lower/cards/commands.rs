//! The commands of cards, and those that mean something else for a hand.

use xgegen_runtime::Word;
use xgegen_runtime::data::{Direction, Faces, Key, Tactic};
use xgegen_runtime::interpreter::{Call, Expr, Statement};

use crate::lower::commands::{act, attempt};
use crate::lower::selections::Set;
use crate::lower::{Lowering, Site, call, word};
use crate::value;
use crate::xml::{Element, Text};

impl Lowering<'_> {
    pub(in crate::lower) fn is_card_command(&self, site: Site, command: &Element) -> bool {
        let is_hand = |blueprint| self.element_of(blueprint).child("hand").is_some();
        match command.tag {
            "take" | "lay" | "deal" | "call" | "redeal" | "shuffle" | "collect" => true,
            "reveal" => command.attribute("pile").is_some(),
            "hop" | "drop" => site.blueprint().is_some_and(is_hand),
            "track" => site.blueprint().is_some_and(is_hand) && command.attribute("path").is_none(),
            "think" => {
                let found = self.layout.lookup(site.scope, command.required("object"), command.span);
                found.is_ok_and(|found| self.blueprints_in(found.objects).all(is_hand))
            }
            _ => false,
        }
    }

    pub(in crate::lower) fn card_command(&mut self, site: Site, command: &Element) -> Option<Vec<Statement>> {
        const ME: Expr = Expr::Me;
        let faces = command.attribute("faces").map(|faces| word::<Faces>(faces)).into();
        match (command.tag, command.attribute("pile")) {
            ("take", _) => attempt(Call::TakeCards, [ME]),
            ("drop", _) => attempt(Call::DropCards, [ME]),
            ("track", _) => act(Call::TrackHand, [ME]),
            ("redeal", _) => act(Call::Redeal, []),
            ("lay", None) => attempt(Call::LayCards, [ME]),
            ("lay", Some(name)) => {
                let piles = self.piles_named(site.scope, name)?;
                attempt(Call::LayCardsOn, [ME, self.selection(&piles).into()])
            }
            ("deal", None) => attempt(Call::DealCards, [ME, faces]),
            ("deal", Some(name)) => attempt(Call::DealCardsFrom, [ME, self.one_pile(site, name)?, faces]),
            ("call", Some(name)) => attempt(Call::CallSuit, [ME, self.one_pile(site, name)?]),
            ("shuffle", Some(name)) => act(Call::ShuffleCardsInto, [self.one_pile(site, name)?]),
            ("collect", Some(name)) => {
                let (from, into) = (self.each_pile(site, name), self.one_pile(site, command.required("into")));
                act(Call::CollectCards, [from?, into?])
            }
            ("reveal", Some(name)) => {
                if value::is_given(command) {
                    self.error(command.text_span(), "`<reveal pile>` turns up all the cards, and takes no number");
                }
                act(Call::RevealCards, [self.each_pile(site, name)?])
            }
            ("hop", _) => {
                let written = command.required("direction");
                let direction = Direction::from_word(written);
                if direction.is_none() {
                    self.error(written.span, "a hand hops only `up`, `down`, `left` or `right`");
                }
                attempt(Call::HopHand, [ME, direction?.into()])
            }
            ("think", _) => {
                let hands = self.objects_named(site.scope, command.required("object"))?;
                let button = self.named::<Key>("key", command.required("button"))?;
                let tactic = if command.child("avoid").is_some() { Tactic::AvoidPoints } else { Tactic::TakeTricks };
                act(Call::ThinkAboutCards, [self.first_of(&hands), button.into(), tactic.into()])
            }
            (other, _) => unreachable!("`<{other}>` is no command of cards"),
        }
    }

    fn one_pile(&mut self, site: Site, name: &Text) -> Option<Expr> {
        self.piles_named(site.scope, name).map(|piles| self.first_of(&piles))
    }

    /// All the piles of a group, but only the current scene's of a name that scenes share.
    fn each_pile(&mut self, site: Site, name: &Text) -> Option<Expr> {
        let piles = self.piles_named(site.scope, name)?;
        Some(if piles.local { self.first_of(&piles) } else { self.target(site, &piles) })
    }

    fn first_of(&mut self, set: &Set) -> Expr {
        if set.local {
            call(Call::First, [self.selection(set).into()])
        } else {
            self.object_id(set.runs[0].start).into()
        }
    }
}
