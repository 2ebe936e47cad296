//! Moves a hand over the table, by keys and by the mouse.

use super::{Mouse, Spot};
use crate::data::{Axis, Direction, ObjectId};
use crate::frame::Pressing;
use crate::geometry::{Rect, Vec2, vec2};
use crate::math;
use crate::verbs::Outcome;
use crate::world::World;

/// Piles whose positions differ by no more than this are level with each other.
const LEVEL: f32 = 0.5;

impl World {
    /// `<hop>` on a hand.
    pub fn hop_hand(&mut self, me: ObjectId, direction: Direction) -> Outcome {
        self.as_hand(me, |world, hand| {
            let next_pile = || world.next_pile(world.cast.table.hands[hand].at.pile, direction);
            let spot = world.next_card(hand, direction).or_else(|| Some(world.cast.table.top_of(next_pile()?)))?;
            world.cast.table.hands[hand].point_at(spot);
            Some(())
        })
    }

    /// `<track />` on a hand.
    pub fn track_hand(&mut self, me: ObjectId) {
        self.as_hand(me, |world, hand| {
            let pointer = world.read_pointer(hand)?;
            let (found, table) = (world.spot_under(pointer), &mut world.cast.table);
            let state = &table.hands[hand];
            let only_lays = !state.held.is_empty() && state.rules.holds == 1;
            let spot = found.map(|spot| if only_lays { table.top_of(spot.pile) } else { spot });
            let state = &mut table.hands[hand];
            state.at = spot.unwrap_or(state.at);
            state.mouse = Some(Mouse { pointer, off_the_piles: spot.is_none() });
            Some(())
        });
    }

    /// The neighbouring card, where a hand may move within its pile.
    fn next_card(&self, hand: usize, direction: Direction) -> Option<Spot> {
        let table = &self.cast.table;
        let (state, at) = (&table.hands[hand], table.hands[hand].at);
        let (rules, own) = (table.piles[at.pile].rules, state.is_at_own_pile());
        let fan = rules.fan.resolve(&self.constants);
        let sideways = fan.x.abs() > fan.y.abs();
        let (may_move, upward, minds_faces) = match direction {
            Direction::Left => (sideways && (own || rules.run), fan.x < 0.0, !own),
            Direction::Right => (sideways && (own || rules.run), fan.x > 0.0, !own),
            Direction::Up => (!sideways && rules.run, false, !own),
            Direction::Down => (!sideways && rules.run, true, false),
        };
        let next = Spot { card: if upward { at.card + 1 } else { at.card.checked_sub(1)? }, ..at };
        let both_face_up = table.card_at(next)?.is_face_up() && table.card_at(at)?.is_face_up();
        (may_move && (both_face_up || !minds_faces)).then_some(next)
    }

    fn next_pile(&self, from: usize, direction: Direction) -> Option<usize> {
        let origin = self.body(self.cast.table.piles[from].object).position;
        // How far each pile lies along the way, and how far to one side of it.
        let placed = self.piles_in_play().map(|(index, pile)| {
            let way = self.body(pile.object).position - origin;
            match direction {
                Direction::Left => (index, -way.x, way.y.abs()),
                Direction::Right => (index, way.x, way.y.abs()),
                Direction::Up => (index, -way.y, way.x.abs()),
                Direction::Down => (index, way.y, way.x.abs()),
            }
        });
        let nearest = if matches!(direction, Direction::Left | Direction::Right) {
            placed.filter(|&(_, along, aside)| along > 0.0 && aside <= LEVEL).min_by(|a, b| a.1.total_cmp(&b.1))
        } else {
            let beyond = placed.filter(|&(_, along, _)| along > LEVEL);
            let row = beyond.clone().map(|(_, along, _)| along).reduce(math::min)?;
            beyond.filter(|&(_, along, _)| along - row <= LEVEL).min_by(|a, b| a.2.total_cmp(&b.2))
        };
        nearest.map(|(index, ..)| index)
    }

    /// Where the control that is moving points, once both its axes are known.
    fn read_pointer(&mut self, hand: usize) -> Option<Vec2> {
        /// A share of the window comes back a little off its pixel, which would matter at the edge of a card.
        const STEPS_PER_PIXEL: f32 = 64.0;
        let Pressing::Pointer(moved, _) = self.keys.pressing else { return None };
        // The mouse may have moved along its other axis while the hand was not following it.
        let axes = if matches!(moved, Axis::MouseX | Axis::MouseY) { [Axis::MouseX, Axis::MouseY] } else { [moved; 2] };
        let readings = &mut self.cast.table.hands[hand].readings;
        for axis in axes {
            let (half, extent) = if axis.is_horizontal() { (0, self.window.x) } else { (1, self.window.y) };
            let pixels = |share: f32| math::round(share * extent * STEPS_PER_PIXEL) / STEPS_PER_PIXEL;
            readings[half] = self.keys.reading(axis).map(pixels).or(readings[half]);
        }
        Some(vec2(readings[0]?, readings[1]?))
    }

    fn spot_under(&self, pointer: Vec2) -> Option<Spot> {
        let cards = self.piles_in_play().flat_map(|(index, pile)| {
            let boxes = pile.cards.iter().zip(self.fan_of(pile).places(&pile.cards));
            let boxes = boxes.map(|(card, place)| Rect::new(place, self.body(card.object).size));
            boxes.enumerate().map(move |(card, rect)| (Spot { pile: index, card }, rect))
        });
        cards.filter(|(_, rect)| rect.holds(pointer)).last().map(|(spot, _)| spot).or_else(|| {
            let (pile, _) = self.piles_in_play().find(|(_, pile)| self.body(pile.object).rect().holds(pointer))?;
            Some(self.cast.table.top_of(pile))
        })
    }
}
