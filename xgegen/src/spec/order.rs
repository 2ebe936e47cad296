//! Orders a graph depth first, with what a node needs ahead of it. It keeps its own stack, so any chain fits.

pub struct Ordered {
    pub order: Vec<usize>,
    /// The edges that close a cycle. Without them, `order` is right.
    pub back_edges: Vec<BackEdge>,
}

pub struct BackEdge {
    pub from: usize,
    pub to: usize,
    /// The nodes from `to` up to `from`. Only the first few cycles are spelled out, as each may be long.
    pub cycle: Option<Vec<usize>>,
}

const MOST_CYCLES_SPELLED: usize = 20;

#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    Open { depth: usize },
    Done,
}

/// `needs[node]` lists the nodes that come before it, in the order in which they are visited.
pub fn depth_first(needs: &[Vec<usize>]) -> Ordered {
    let mut ordered = Ordered { order: Vec::with_capacity(needs.len()), back_edges: Vec::new() };
    let mut visits = vec![Visit::Unseen; needs.len()];
    let mut stack = Vec::new();
    for root in 0..needs.len() {
        if matches!(visits[root], Visit::Unseen) {
            visits[root] = Visit::Open { depth: 0 };
            stack.push((root, needs[root].iter()));
        }
        while let Some((node, remaining)) = stack.last_mut() {
            let from = *node;
            let Some(&to) = remaining.next() else {
                visits[from] = Visit::Done;
                ordered.order.push(from);
                stack.pop();
                continue;
            };
            match visits[to] {
                Visit::Unseen => {
                    visits[to] = Visit::Open { depth: stack.len() };
                    stack.push((to, needs[to].iter()));
                }
                Visit::Open { depth } => {
                    let spelled = ordered.back_edges.len() < MOST_CYCLES_SPELLED;
                    let cycle = spelled.then(|| stack[depth..].iter().map(|(node, _)| *node).collect());
                    ordered.back_edges.push(BackEdge { from, to, cycle });
                }
                Visit::Done => {}
            }
        }
    }
    ordered
}
