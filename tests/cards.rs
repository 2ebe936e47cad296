//! Poker hands, scored by `<patterns>` written in XML, against the published counts.

use xgegen::{Diagnostics, Sources};
use xgegen_runtime::data::{Pattern, Score};
use xgegen_runtime::{Card, Random, Scorer};

use crate::files::repository;

#[test]
fn five_card_poker_hands_have_the_published_counts() {
    let (cards, score, mut scorer) = poker();
    let mut hands = [0; 9];
    // The greatest strength is below 9 * 15^5.
    let mut is_a_strength = vec![false; 9 * 15_usize.pow(5)];
    each_choice(&cards, 5, &mut Vec::new(), &mut |hand| {
        let rating = scorer.rate(&score, hand);
        hands[8 - rating.pattern as usize] += 1;
        is_a_strength[rating.strength as usize] = true;
    });
    assert_eq!(hands, [40, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]);

    // Hands that differ only in their suits tie, which leaves 7,462 different ones.
    let different = is_a_strength.chunks(15_usize.pow(5)).rev().map(|all| all.iter().filter(|&&is| is).count());
    assert_eq!(Vec::from_iter(different), [10, 156, 156, 1277, 10, 858, 858, 2860, 1277]);
}

#[test]
fn seven_cards_are_as_strong_as_their_best_few() {
    let (mut cards, score, mut scorer) = poker();
    let mut random = Random::new(1);
    for round in 0..20_000 {
        let (size, score) = (2 + round as usize % 5, Score { best: Some(2 + round % 5), ..score });
        (0..7).for_each(|place| cards.swap(place, place + random.choice(52 - place)));
        let mut best = 0.0_f64;
        each_choice(&cards[..7], size, &mut Vec::new(), &mut |few| best = best.max(scorer.rate(&score, few).strength));
        assert_eq!(scorer.rate(&score, &cards[..7]).strength, best, "{:?}", &cards[..7]);
    }
}

#[test]
fn a_hand_that_is_tallied_rates_as_one_that_is_searched() {
    let (pack, poker, mut scorer) = poker();
    let mut random = Random::new(2);
    for _ in 0..2000 {
        // Some of poker's patterns in any order, and few kinds of card from several packs, so that all are made.
        let patterns = (0..random.choice(9)).map(|_| {
            let pattern = poker.patterns[random.choice(8)];
            let mut at_most = |most: u32| most.saturating_sub(random.choice(3) as u32);
            Pattern { suited: at_most(pattern.suited), run: at_most(pattern.run), ..pattern }
        });
        let patterns = Vec::from_iter(patterns).leak();
        let score = Score { patterns, best: Some(random.choice(8) as u32).filter(|&best| best > 0), ..poker };
        let (suits, ranks) = (1 + random.choice(4), 2 + random.choice(12));
        for count in (0..100).map(|round| round % 10) {
            let cards = Vec::from_iter((0..count).map(|_| pack[13 * random.choice(suits) + random.choice(ranks)]));
            assert_eq!(scorer.rate(&score, &cards), scorer.search(&score, &cards), "{score:?} {cards:?}");
        }
    }
}

fn poker() -> (Vec<Card>, Score, Scorer) {
    let path = repository().join("tests/cards/poker.xml");
    let model = xgegen::load_game(&path, None, None, &mut Sources::default(), &mut Diagnostics::default()).unwrap();
    let game = &model.data.cards;
    (game.cards().collect(), game.piles[0].score.unwrap(), Scorer::new(game))
}

fn each_choice(cards: &[Card], size: usize, chosen: &mut Vec<Card>, visit: &mut impl FnMut(&[Card])) {
    if chosen.len() == size {
        return visit(chosen);
    }
    for (index, &card) in cards.iter().enumerate() {
        chosen.push(card);
        each_choice(&cards[index + 1..], size, chosen, visit);
        chosen.pop();
    }
}
