//! Lowers each blueprint to a `Kind` and its rules. Blueprints that come out alike share one.

use std::collections::HashMap;

use indexmap::IndexMap;
use xgegen_runtime::StartStep;
use xgegen_runtime::data::{Kind, KindId, Selection};

use super::functions::Cases;
use super::selections::union;
use super::shared_runs::{SharedRuns, all_runs};
use super::starts::Start;
use super::{Lowering, Pool, list};
use crate::model::Namespace;

impl Lowering<'_> {
    /// The kinds, and for each blueprint its kind and its start.
    pub(super) fn lower_kinds(&mut self) -> (Vec<Kind>, Vec<(KindId, Start)>) {
        let blueprints = 0..self.layout.blueprints.len();
        // Sprites come first, as they do in the order of the random draws.
        blueprints.clone().for_each(|blueprint| _ = self.looks(blueprint));
        let mut rule_owners = RuleOwners::new();
        let lowered: Vec<_> = blueprints.map(|blueprint| self.lower_blueprint(blueprint, &mut rule_owners)).collect();
        let partners = self.find_partners(rule_owners);

        let mut kinds = Pool::default();
        let (mut kind_of, mut first_users) = (Vec::new(), Vec::new());
        for (blueprint, (mut kind, start, cases)) in lowered.into_iter().enumerate() {
            if let Some(collisions) = &mut kind.collisions {
                collisions.partners = partners[blueprint];
            }
            let (id, new) = kinds.intern(&(kind, list(cases.of(0.into()))), kind);
            if new {
                first_users.push(blueprint);
                self.functions.cases.extend(cases.of(KindId(id).into()));
            }
            let first = first_users[id as usize];
            let group_of = |blueprint: usize| self.layout.blueprints[blueprint].groups.first();
            if let Some(&group) = group_of(first).filter(|&group| !new && group_of(blueprint) == Some(group)) {
                self.names.give(Namespace::Kinds, &self.layout.groups[group].name, &KindId(id));
            }
            kind_of.push((KindId(id), start));
        }
        for (first, id) in first_users.into_iter().zip(0..) {
            self.names.give(Namespace::Kinds, self.outlines[first].label, &KindId(id));
        }
        (kinds.into_items(), kind_of)
    }

    fn lower_blueprint(&mut self, blueprint: usize, rule_owners: &mut RuleOwners) -> (Kind, Start, Cases) {
        let mut cases = Cases::default();
        let start = self.lower_start(blueprint, &mut cases);
        let measured = std::mem::take(&mut self.outlines[blueprint].measured);
        let placed_by = union(measured.iter().flatten().map(|&text| text..text + 1));
        let parts = self.lower_parts(blueprint);
        let timers = self.lower_timers(self.site_of(blueprint), self.element_of(blueprint).list("timers"), &mut cases);
        let mut met = Vec::new();
        let collisions = self.lower_collisions(blueprint, &mut cases, &mut met);
        let hears = self.lower_actions(blueprint, &mut cases);
        let entity = self.lower_entity(blueprint);
        let own_numbers = std::mem::take(&mut self.outlines[blueprint].own_numbers);
        self.add_start_step(StartStep::Parts, own_numbers, &mut cases);
        let piece = self.lower_cell_piece(blueprint, &met);
        rule_owners.entry(met).or_default().push(blueprint);

        let kind = Kind {
            variables: start.variables,
            slots: self.outlines[blueprint].slots,
            random_start: start.random,
            placed_by: self.nameless_selection(&placed_by, None),
            placed_by_own_size: measured.contains(&None),
            timers,
            collisions,
            piece,
            hears,
            entity,
            ..parts
        };
        (kind, start, cases)
    }

    /// For each blueprint: what its rules are about, and all that have a rule about it.
    fn find_partners(&mut self, rule_owners: RuleOwners) -> Vec<Selection> {
        let mut objects_of = vec![Vec::new(); self.outlines.len()];
        for (index, object) in self.layout.objects.iter().enumerate() {
            objects_of[object.blueprint].push(index..index + 1);
        }
        let mut sets = Vec::new();
        let mut sets_of = vec![Vec::new(); self.outlines.len()];
        for (met, owners) in rule_owners {
            let met = union(all_runs(&met));
            self.blueprints_in(&met).for_each(|blueprint| sets_of[blueprint].push(sets.len()));
            sets.push(union(owners.iter().flat_map(|&owner| objects_of[owner].iter().cloned())));
            owners.iter().for_each(|&owner| sets_of[owner].push(sets.len()));
            sets.push(met);
        }
        let mut found = HashMap::new();
        let partners = sets_of.into_iter().enumerate().map(|(blueprint, chosen)| {
            let join = |(chosen, ..): &(Vec<usize>, bool, bool)| {
                let met = union(chosen.iter().flat_map(|&set| sets[set].iter().cloned()));
                self.nameless_selection(&self.touched_by_pixels(blueprint, met), None)
            };
            let key = (chosen, self.cell_map_of(blueprint).is_some(), self.is_shape(blueprint));
            *found.entry(key).or_insert_with_key(join)
        });
        partners.collect()
    }
}

/// For each list of sets, the blueprints whose rules are about just those.
type RuleOwners = IndexMap<Vec<SharedRuns>, Vec<usize>>;
