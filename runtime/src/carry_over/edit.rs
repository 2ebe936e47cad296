//! What the ids of a game stand for once it is edited.

use std::collections::BTreeMap;

use crate::components::Handle;
use crate::data::{GameData, Members, ObjectId, Selection, StageId};
use crate::world::World;

pub(crate) struct Edit<'a> {
    /// The game before the edit, as it stands.
    pub played: &'a World,
    /// The same game as it began.
    pub unplayed: &'a World,
    /// By the old id.
    pub(super) objects: Vec<Option<(ObjectId, Handle)>>,
    stages: Vec<Option<StageId>>,
}

impl<'a> Edit<'a> {
    /// Matches the stages and the written objects. Copies have yet to be made.
    pub(super) fn between(played: &'a World, unplayed: &'a World, edited: &World) -> Self {
        let known: BTreeMap<_, _> = edited.written().map(|object| (identity(edited, object), object)).collect();
        let matched = |old| known.get(&identity(played, old)).map(|&new| (new, edited.handle(new)));
        let mut objects: Vec<_> = played.written().map(matched).collect();
        objects.resize(played.cast.objects.len(), None);

        let known: BTreeMap<_, _> = stage_names(edited.data).zip((0..).map(StageId)).collect();
        let stages = stage_names(played.data).map(|name| known.get(&name).copied()).collect();
        Self { played, unplayed, objects, stages }
    }

    /// The old and the new id of each object that is still there.
    pub fn pairs(&self) -> impl Iterator<Item = (ObjectId, ObjectId)> {
        self.played.everyone().filter_map(|old| Some((old, self.object(old)?)))
    }

    pub fn object(&self, old: ObjectId) -> Option<ObjectId> {
        self.objects[old.index()].map(|(new, _)| new)
    }

    pub fn handle(&self, old: Handle) -> Option<Handle> {
        self.objects[self.played.find(old)?.index()].map(|(_, new)| new)
    }

    pub fn stage(&self, old: StageId) -> Option<StageId> {
        self.stages[old.index()]
    }

    /// Those of a selection that are left, if any. Like the rest of a loaded game, it is never freed.
    pub fn selection(&self, old: Selection) -> Option<Selection> {
        let left = old.written().filter_map(|object| self.object(object));
        let mut ranges: Vec<_> = left.map(|object| (object.0, object.0 + 1)).collect();
        ranges.sort_unstable();
        (!ranges.is_empty()).then(|| Selection { ranges: ranges.leak(), ..old })
    }
}

/// The pieces of a map are numbered in reading order, so their tiles tell them apart better than their names do.
fn identity(world: &World, object: ObjectId) -> (String, Option<(u32, u32)>) {
    let (placement, member) = (world[object].placement, world[object].member);
    match placement.members {
        Members::Tiles(tiles) if tiles.first.is_some() => (placement.name.to_owned(), Some(tiles.at[member as usize])),
        Members::One | Members::Cells(_) | Members::Tiles(_) => (world.name(object), None),
    }
}

fn stage_names(data: &'static GameData) -> impl Iterator<Item = (Option<&'static str>, &'static str)> {
    data.stages.iter().map(|stage| (stage.state.map(|state| data.stages[state.index()].name), stage.name))
}
