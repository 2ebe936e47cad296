//! A picker's `<marks>`.

use xgegen_runtime::data::{CellMark, LookId, Marked, Marker};

use crate::lower::selections::union;
use crate::lower::{Lowering, Site};
use crate::xml::Element;

impl<'a> Lowering<'a> {
    pub(in crate::lower) fn lower_markers(&mut self) -> Vec<Marker> {
        let mut markers = Vec::new();
        for (blueprint, run) in
            self.layout.objects.chunk_by(|a, b| a.blueprint == b.blueprint).map(|run| (run[0].blueprint, run))
        {
            let (site, mut marks) = (self.site_of(blueprint), Vec::new());
            for set in self.element_of(blueprint).children_named("marks") {
                let look = set.attribute("sprite").and_then(|name| self.look_of(&[blueprint], name));
                marks.extend(set.children.iter().filter_map(|mark| self.cell_mark(site, mark, look)));
            }
            if !marks.is_empty() {
                let first = self.outlines[blueprint].first_object;
                let pickers = self.nameless_selection(&union(std::iter::once(first..first + run.len())), None);
                markers.push(Marker { pickers, marks: marks.leak() });
            }
        }
        markers
    }

    fn cell_mark(&mut self, site: Site, mark: &Element, look: Option<LookId>) -> Option<CellMark> {
        let cells = match mark.tag {
            "held" => Marked::Held,
            "moves" => Marked::Moves,
            "last" => Marked::Last,
            "movable" => Marked::Movable(self.class_selection(mark.required("class"))),
            _ => Marked::Put(self.class_selection(mark.required("class"))),
        };
        let number = mark.attribute("variable").and_then(|name| self.number_named(site, name));
        let switch = number.map(|number| {
            let owners = number.owners.as_ref().filter(|_| !self.means_me(site, &number));
            (owners.map(|owners| self.selection(owners)), number.field)
        });
        Some(CellMark { cells, original: self.cell_pieces_named(site, mark)?, look, switch })
    }
}
