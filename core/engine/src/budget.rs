/// A callback that a search polls with the number of nodes searched so far. Once the callback
/// returns true, the search ends with its best result so far.
pub type ShouldStop<'a> = &'a dyn Fn(u64) -> bool;

const NODES_BETWEEN_POLLS: u64 = 256;

/// Counts a search's nodes (one for each stone placed), and tells the search when to stop.
pub(crate) struct Budget<'a> {
    should_stop: ShouldStop<'a>,
    nodes: u64,
    max_nodes: u64,
    is_spent: bool,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(should_stop: ShouldStop<'a>) -> Self {
        Self { should_stop, nodes: 0, max_nodes: u64::MAX, is_spent: false }
    }

    pub(crate) fn unlimited() -> Self {
        Self::new(&|_| false)
    }

    pub(crate) fn of(max_nodes: u64) -> Self {
        Self::unlimited().at_most(max_nodes)
    }

    pub(crate) fn at_most(self, max_nodes: u64) -> Self {
        Self { max_nodes, ..self }
    }

    pub(crate) fn count_node(&mut self) {
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.is_spent |= (self.should_stop)(self.nodes) || self.nodes >= self.max_nodes;
        }
        self.nodes += 1;
    }

    /// Asks `should_stop` now, without waiting for the next regular poll.
    pub(crate) fn poll(&mut self) {
        self.is_spent |= (self.should_stop)(self.nodes);
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.is_spent
    }
}
