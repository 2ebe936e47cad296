//! What names stand for once they are resolved: sets of objects, and their numbers.

use super::ObjectId;

plain_struct! {
    /// The objects that answer to a name or have a class.
    pub struct Selection {
        /// Runs of written objects, each from its first id to one past its last, in object order.
        ranges: &'static [(u32, u32)] = &[],
        copies: Copies = Copies::None,
        /// A class, or a name that scenes share: a condition does not follow it into other states and scenes.
        local: bool = false,
    }

    /// An object's variable. All variables of one name have one slot, whichever object owns them.
    pub struct Variable {
        name: &'static str = "",
        slot: u32 = u32::MAX,
    }
}

plain_enum! {
    /// Which copies of its written objects a selection takes in.
    pub enum Copies {
        /// None are ever made.
        None,
        All,
        /// Only the copy with this number, and not the original.
        Only(u32),
    }

    /// One number of an object.
    pub enum Field {
        Variable(Variable),
        X,
        Y,
        Width,
        Height,
        VelocityX,
        VelocityY,
        Heading,
        Altitude,
        Rise,
        Light,
        Blink,
        /// A variable in the objects that have it, and in the others the built-in number of its name.
        Either(&'static (Variable, Field)),
    }
}

impl Selection {
    /// Whether one of the runs holds this written object.
    #[inline]
    pub fn lists(&self, object: ObjectId) -> bool {
        const SHORT: usize = 4;
        let holds = |&(first, end): &(u32, u32)| (first..end).contains(&object.0);
        if self.ranges.len() <= SHORT {
            return self.ranges.iter().any(holds);
        }
        self.ranges.get(self.ranges.partition_point(|&(_, end)| end <= object.0)).is_some_and(holds)
    }

    /// The written objects, in object order.
    #[inline]
    pub fn written(&self) -> impl Iterator<Item = ObjectId> + Clone + use<> {
        self.ranges.iter().flat_map(|&(first, end)| first..end).map(ObjectId)
    }
}

impl From<Variable> for Field {
    #[inline]
    fn from(variable: Variable) -> Self {
        Self::Variable(variable)
    }
}
