//! What the network costs, and what vector instructions save.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::folder::{Folder, SHIPPED};

const PLIES: i32 = 16;
const TURNS: usize = 3;

pub(crate) fn run() -> Result<()> {
    let folder = Folder::read(SHIPPED.as_ref())?;
    let network = folder.network_searcher()?;
    let searchers = [folder.searcher()?, network, network.scalar()];
    let (mut nodes, mut speeds) = ([0; 3], [0.0_f64; 3]);
    for (at, searcher) in (0..TURNS).flat_map(|_| searchers.iter().enumerate()) {
        let start = Instant::now();
        nodes[at] = searcher.signature(PLIES);
        speeds[at] = speeds[at].max(nodes[at] as f64 / start.elapsed().as_secs_f64());
    }
    ensure!(nodes[1] == nodes[2], "the scalar network searches differently");
    for (name, speed) in ["The tables", "The network", "The scalar network"].iter().zip(speeds) {
        println!("{name}: {speed:.0} nodes a second, {:.2} of the tables'", speed / speeds[0]);
    }
    Ok(())
}

#[test]
fn the_scalar_network_has_the_signature_of_the_vector_one() {
    let folder = Folder::read(&crate::folder::shipped()).unwrap();
    let network = folder.network_searcher().unwrap();
    assert_eq!(network.scalar().signature(10), network.signature(10));
    assert_ne!(folder.searcher().unwrap().signature(10), network.signature(10));
}
