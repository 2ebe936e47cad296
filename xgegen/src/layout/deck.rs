//! Makes a `<deck>` a group of cards. Their pictures are drawn when the game is lowered.

use std::rc::Rc;

use super::place::{Outcome, Placer};
use super::{Deck, Place};
use crate::diagnostics::Diagnostic;
use crate::xml::{Element, Text};

/// The limit on all of a game's cards.
const MOST_CARDS: usize = 10_000;

impl Placer<'_, '_> {
    pub fn deck(&mut self, deck: &Rc<Element>) -> Outcome {
        let name = deck.required("name");
        let suits = deck.children_named("suit").count();
        let ranks: Vec<_> = deck.children_named("rank").zip(1..).map(|(rank, number)| worths(rank, number)).collect();
        let count = deck.literal("copies").unwrap_or(1) * suits * ranks.len();
        if count + self.placement.decks.iter().map(|deck| deck.cards.len()).sum::<usize>() > MOST_CARDS {
            let message = format!("with this the game has more than the limit of {MOST_CARDS} cards");
            return Err(Diagnostic::error(deck.span, message));
        }
        self.make_room(count, deck.span)?;
        let first = self.placement.objects.len();
        self.within_group(name, name.span, |placer| {
            for made in 0..count {
                let (suit, rank) = (made / ranks.len() % suits, made % ranks.len());
                let numbers = [("suit", suit + 1), ("rank", rank + 1), ("worth", ranks[rank][0] as usize)];
                let blueprint = placer.blueprint(card(deck, numbers));
                placer.push(&format!("{name}.{}", made + 1), None, blueprint, Place::Alone);
            }
            Ok(())
        })?;
        if count > 0 {
            let cards = first..first + count;
            self.placement.decks.push(Deck { element: deck.clone(), stage: self.scope, suits, worths: ranks, cards });
        }
        Ok(())
    }
}

/// From low to high.
fn worths(rank: &Element, number: u32) -> Vec<u32> {
    let mut worths: Vec<_> = rank.children_named("worth").filter_map(|worth| worth.text().parse().ok()).collect();
    worths.sort_unstable();
    worths.dedup();
    if worths.is_empty() { vec![number] } else { worths }
}

fn card(deck: &Element, numbers: [(&str, usize); 3]) -> Rc<Element> {
    let variable = |(name, value): (&str, usize)| {
        let mut variable = Element::new("variable", deck.span);
        variable.set_attribute("name", Text::new(name, deck.span));
        Rc::new(Element { text: Some(Text::new(&value.to_string(), deck.span)), ..variable })
    };
    let variables = Element { children: numbers.map(variable).into(), ..Element::new("variables", deck.span) };
    let attributes = deck.attributes.iter().filter(|attribute| attribute.name != "pile").cloned().collect();
    Rc::new(Element { attributes, children: vec![Rc::new(variables)], ..Element::new("object", deck.span) })
}
