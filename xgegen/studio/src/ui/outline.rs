//! Arranges a game's states, scenes, objects and values as the rows of a tree, and searches them.

use std::collections::HashMap;

use xgegen::Definitions;
use xgegen_runtime::data::{GameData, StageId};
use xgegen_runtime::play::inspector::{Section, SeenObject, Sight, Value};

use crate::loader::Game;

/// Numbered objects of one name are gathered under it when there are at least this many.
const FEWEST_IN_A_GROUP: usize = 3;

/// What a row stands for, by full name, which outlasts a reload.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// The game's own objects have the empty name as their stage.
    Stage(String),
    Group(String),
    Object(String),
    /// Those of a stage.
    Variables(String),
    Variable(String, String),
    Section(String, &'static str),
    Value(String, String),
}

pub struct Row<'a> {
    pub item: Item,
    pub depth: usize,
    pub label: &'a str,
    /// Absent if it has nothing to open.
    pub is_open: Option<bool>,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Stage(Option<StageId>),
    Group { members: usize, in_play: bool },
    Object(&'a SeenObject),
    Fixed(f32),
    Heading,
    Value(&'a SeenObject, &'a Value),
}

pub struct Outline<'a, 'b> {
    pub game: &'a Game,
    pub sight: &'a Sight,
    /// In lower case.
    pub search: &'b str,
    /// The rows that the user has opened or closed.
    pub opened: &'b mut HashMap<Item, bool>,
    /// An object to open, with all that it lies in.
    pub reveal: Option<&'a SeenObject>,
    pub rows: Vec<Row<'a>>,
}

impl<'a> Outline<'a, '_> {
    pub fn arrange(mut self) -> Vec<Row<'a>> {
        self.stage(None, 0);
        self.stages_in(None, 0);
        self.rows
    }

    fn stages_in(&mut self, state: Option<StageId>, depth: usize) {
        let stages = (0..).map(StageId).zip(self.game.data.stages);
        stages.filter(|(_, stage)| stage.state == state).for_each(|(id, _)| self.stage(Some(id), depth));
    }

    fn stage(&mut self, id: Option<StageId>, depth: usize) {
        let (data, sight, first_row) = (self.game.data, self.sight, self.rows.len());
        let (name, label) = (full_name(data, id), id.map_or("Game", |id| data.stages[id.index()].name));
        let is_current = id.is_none_or(|id| id == sight.state || Some(id) == sight.scene);
        let holds = |owner: Option<StageId>| {
            owner == id || id.is_some() && owner.is_some_and(|it| data.stages[it.index()].state == id)
        };
        let reveals = self.reveal.is_some_and(|object| holds(object.owner));
        let is_open = is_current || !self.search.is_empty();
        if !self.branch(Item::Stage(name.clone()), depth, label, Content::Stage(id), is_open, reveals) {
            return;
        }
        self.variables(id, &name, depth + 1);
        self.objects(id, &name, depth + 1);
        if id.is_some() {
            self.stages_in(id, depth + 1);
        }
        if self.rows.len() == first_row + 1 && !(id.is_some() && self.matches(label)) {
            self.rows.pop();
        }
    }

    fn variables(&mut self, scene: Option<StageId>, stage: &str, depth: usize) {
        let own = self.game.definitions.variables.iter().filter(|variable| variable.scene == scene);
        let found: Vec<_> = own.filter(|variable| self.matches(&variable.name)).collect();
        let (item, group) = (Item::Variables(stage.into()), Content::Group { members: found.len(), in_play: true });
        if !found.is_empty() && self.branch(item, depth, "Variables", group, !self.search.is_empty(), false) {
            for variable in found {
                let value = Content::Fixed(variable.value.resolve(&self.sight.constants));
                self.leaf(Item::Variable(stage.into(), variable.name.clone()), depth + 1, &variable.name, value);
            }
        }
    }

    fn objects(&mut self, owner: Option<StageId>, stage: &str, depth: usize) {
        let owned = self.sight.objects.iter().filter(|object| object.owner == owner);
        let (mut groups, mut places) = (Vec::<Vec<&SeenObject>>::new(), HashMap::new());
        for object in owned.filter(|object| self.matches(&object.name) || self.has_matching_value(object)) {
            let place = *places.entry(stem(&object.name)).or_insert(groups.len());
            groups.resize(groups.len().max(place + 1), Vec::new());
            groups[place].push(object);
        }
        let local = |name: &'a str| name.strip_prefix(stage).and_then(|rest| rest.strip_prefix('.')).unwrap_or(name);
        for members in groups {
            let (name, is_group) = (stem(&members[0].name), members.len() >= FEWEST_IN_A_GROUP);
            if is_group {
                let group = Content::Group { members: members.len(), in_play: members.iter().any(|it| it.in_play) };
                let reveals = self.reveal.is_some_and(|object| stem(&object.name) == name);
                if !self.branch(Item::Group(name.into()), depth, local(name), group, false, reveals) {
                    continue;
                }
            }
            members.into_iter().for_each(|it| self.object(it, local(&it.name), depth + usize::from(is_group)));
        }
    }

    fn object(&mut self, object: &'a SeenObject, label: &'a str, depth: usize) {
        let (name, is_found_whole) = (&object.name, self.matches(&object.name));
        let reveals = self.reveal.is_some_and(|revealed| revealed.name == *name);
        if !self.branch(Item::Object(name.clone()), depth, label, Content::Object(object), !is_found_whole, reveals) {
            return;
        }
        let mut section = Section::BuiltIn;
        for value in &object.values {
            if !(is_found_whole || self.matches(&value.name)) {
                continue;
            }
            if std::mem::replace(&mut section, value.section) != value.section && is_found_whole {
                let title = if section == Section::Variables { "VARIABLES" } else { "COMPONENTS" };
                self.leaf(Item::Section(name.clone(), title), depth + 1, title, Content::Heading);
            }
            let item = Item::Value(name.clone(), value.name.clone());
            self.leaf(item, depth + 1, &value.name, Content::Value(object, value));
        }
    }

    /// Adds a row that can be opened, and says whether it is.
    fn branch(
        &mut self,
        item: Item,
        depth: usize,
        label: &'a str,
        content: Content<'a>,
        usually: bool,
        reveals: bool,
    ) -> bool {
        if reveals {
            self.opened.insert(item.clone(), true);
        }
        let is_open = self.opened.get(&item).copied().unwrap_or(usually);
        self.rows.push(Row { item, depth, label, is_open: Some(is_open), content });
        is_open
    }

    fn leaf(&mut self, item: Item, depth: usize, label: &'a str, content: Content<'a>) {
        self.rows.push(Row { item, depth, label, is_open: None, content });
    }

    fn matches(&self, name: &str) -> bool {
        self.search.is_empty() || name.to_lowercase().contains(self.search)
    }

    /// Only watched objects come with their values, so the names are taken from the data.
    fn has_matching_value(&self, object: &SeenObject) -> bool {
        self.game.data.kinds[object.kind.index()].variables.iter().any(|(variable, _)| self.matches(variable.name))
    }
}

impl Item {
    pub fn object<'a>(&self, sight: &'a Sight) -> Option<&'a SeenObject> {
        let Self::Object(name) = self else { return None };
        sight.objects.iter().find(|object| object.name == *name)
    }

    /// The line of the XML that defines it.
    pub fn line(&self, game: &Game, sight: &Sight) -> Option<usize> {
        let Definitions { objects, stages, variables, .. } = &game.definitions;
        let is_stage = |id, name: &str| full_name(game.data, id) == name;
        let line_of = |object: &SeenObject| objects[object.origin.index()];
        match self {
            Self::Object(_) => self.object(sight).map(line_of),
            Self::Group(name) => sight.objects.iter().find(|object| stem(&object.name) == name).map(line_of),
            Self::Stage(name) => {
                (0..).zip(stages).find_map(|(id, &at)| is_stage(Some(StageId(id)), name).then_some(at))
            }
            Self::Variables(stage) => variables.iter().find(|it| is_stage(it.scene, stage)).map(|it| it.line),
            Self::Variable(stage, name) => {
                variables.iter().find(|it| it.name == *name && is_stage(it.scene, stage)).map(|it| it.line)
            }
            Self::Section(..) | Self::Value(..) => None,
        }
    }
}

fn full_name(data: &GameData, stage: Option<StageId>) -> String {
    let Some(stage) = stage.map(|id| &data.stages[id.index()]) else { return String::new() };
    stage.state.map_or(stage.name.to_owned(), |state| format!("{}.{}", data.stages[state.index()].name, stage.name))
}

/// A name without the numbers that tell members and copies apart.
fn stem(mut name: &str) -> &str {
    while let Some((rest, last)) = name.rsplit_once('.')
        && last.bytes().all(|byte| byte.is_ascii_digit())
    {
        name = rest;
    }
    name
}
