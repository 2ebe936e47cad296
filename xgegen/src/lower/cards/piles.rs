//! Lowers what a `<pile>` says.

use xgegen_runtime::Word;
use xgegen_runtime::data::{Pile, PileNumber, Refill, Selection, Stock, Takes, Trick};

use super::Label;
use super::scores::Patterns;
use crate::layout::Placed;
use crate::lower::numbers::{maybe, own, part};
use crate::lower::{Lowering, Site, list, word};
use crate::xml::Element;

impl<'a> Lowering<'a> {
    pub(super) fn lower_piles(&mut self, patterns: &Patterns) -> &'static [Pile] {
        let layout = self.layout;
        // The members of one group share their description.
        let description = |object: &Placed| {
            let blueprint = &layout.blueprints[object.blueprint];
            blueprint.element.child("pile").map(|pile| pile.span).zip(blueprint.groups.first())
        };
        let (mut piles, mut first) = (Vec::<Pile>::new(), 0);
        for group in layout.objects.chunk_by(|a, b| description(a).is_some() && description(a) == description(b)) {
            let mut earlier = 0;
            for alike in group.chunk_by(|a, b| a.blueprint == b.blueprint) {
                let (blueprint, members) = (alike[0].blueprint, alike.len() as u32);
                let Some(written) = self.element_of(blueprint).child("pile") else { continue };
                let pile = self.lower_pile(blueprint, written, patterns);
                // Its values may come out differently for each, since they can read the member's own variables.
                let is_same = |last: &&mut Pile| {
                    **last == Pile { first: last.first, members: last.members, earlier: last.earlier, ..pile }
                };
                match piles.last_mut().filter(|last| earlier > 0 && is_same(last)) {
                    Some(last) => last.members += members,
                    None => {
                        piles.push(Pile { first: self.object_id(first + earlier as usize), members, earlier, ..pile })
                    }
                }
                earlier += members;
            }
            first += group.len();
        }
        piles.leak()
    }

    fn lower_pile(&mut self, blueprint: usize, pile: &'a Element, patterns: &Patterns) -> Pile {
        let site = self.site_of(blueprint);
        self.refuse_copies(blueprint, pile);
        let within = |outer, inner| pile.child(outer).and_then(|outer| outer.child(inner));
        let flag = |tag| pile.child(tag).is_some();
        let each = pile.list("points").iter().filter(|child| child.tag == "each");
        Pile {
            faces: pile.attribute("faces").map(|faces| word(faces)),
            fan: self.fixed_point(site, pile.child("fan")),
            hidden_fan: within("fan", "hidden").map(|hidden| self.fixed_point(site, Some(hidden))),
            width: within("fan", "width").map(|width| self.fixed(site, own(width))),
            dealt: self.fixed(site, part(pile, "dealt")),
            more: self.fixed(site, maybe(within("dealt", "more"))),
            stock: self.lower_stock(site, pile),
            takes: pile.child("takes").map(|takes| self.lower_takes(takes)),
            trick: pile.child("trick").map(|trick| {
                let [breaks, trumps] =
                    ["breaks", "trumps"].map(|tag| self.cards_listed(trick, tag).unwrap_or(Selection::DEFAULT));
                Trick { breaks, trumps }
            }),
            run: flag("run"),
            show_top: flag("showtop"),
            sorted: flag("sorted"),
            lift: self.fixed(site, part(pile, "lift")),
            score: pile.child("score").and_then(|score| self.lower_score(site, score, patterns)),
            points: list(each.map(|each| {
                let labels = [each.attribute("suit").map(Label::Suit), each.attribute("rank").map(Label::Rank)];
                (self.cards_with(labels.into_iter().flatten()), self.fixed(site, own(each)))
            })),
            most_points: self.fixed(site, maybe(within("points", "atmost"))),
            hides: list(PileNumber::ALL.iter().copied().filter(|it| !self.is_live_number(blueprint, it.word()))),
            ..Pile::DEFAULT
        }
    }

    fn lower_stock(&mut self, site: Site, pile: &Element) -> Option<Stock> {
        let refill = pile.child("refill").and_then(|refill| {
            if pile.child("deals").is_none() && !pile.damaged {
                self.lacks(refill, "a `<deals>` beside it, since only a stock is refilled");
            }
            let leave = self.fixed(site, part(refill, "leave"));
            let from = self.pile_named(site.scope, refill.required("from"))?;
            Some(Refill { from, shuffle: refill.child("shuffle").is_some(), leave })
        });
        let deals = pile.child("deals")?;
        let into = deals.attribute("into").and_then(|name| self.pile_named(site.scope, name));
        Some(Stock { deals: self.fixed(site, own(deals)), into, refill })
    }

    fn lower_takes(&mut self, takes: &Element) -> Takes {
        let flag = |tag| takes.child(tag).is_some();
        Takes {
            one: flag("one"),
            same_suit: flag("samesuit"),
            other_color: flag("othercolor"),
            rank_step: flag("up").then_some(1).or(flag("down").then_some(-1)),
            matches: flag("matches"),
            wild: self.cards_listed(takes, "wild").unwrap_or(Selection::DEFAULT),
            opens: self.cards_listed(takes, "empty"),
            sum: takes.literal("sum"),
        }
    }
}
