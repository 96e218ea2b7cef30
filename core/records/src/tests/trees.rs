use gomoku_rules::Colour;

use super::*;

fn tree(bytes: impl AsRef<[u8]>) -> Tree {
    Tree::clone(read(bytes.as_ref()).unwrap().tree().unwrap())
}

fn body(tree: &Tree) -> String {
    tree.to_sgf().replace('\n', "").replace("(;FF[4]GM[4]CA[UTF-8]SZ[15]", "(;")
}

#[test]
fn sgf_comes_in_and_goes_out_whole() {
    let text = r"(;AB[aa][ab]AW[bb]PL[W]RU[Caro]DT[2020]EV[A \] B]XY[a\:b][2]C[Top \\ ];W[hh]LB[cc:x](;B[]C[Pass];W[ii](;B[jj])(;B[kk]))(;AE[aa];B[aa]))";
    assert_eq!(body(&tree(text)), text);
    assert_eq!(body(&tree("(;AB[aa:ab]C[one\\\r\ntwo])")), "(;AB[ab][aa]C[onetwo])");
    let game = "(;PB[Ann]DT[2020]XY[kept];B[hh]C[Good](;W[ii])(;W[jj]))";
    assert_eq!(body(&tree(open(game).unwrap().0.write(Format::Sgf))), game);
    assert_eq!(open("(;PB[Ann]DT[2020]EV[Open];B[hh])").unwrap().0.source, None);
}

#[test]
fn a_position_follows_set_up_stones_and_passes() {
    let tree = tree("(;AB[aa][ab];W[hh];B[];W[ii];AE[aa]PL[W])");
    let position = |node| tree.position(node);
    let seen = tree
        .line(Tree::ROOT)
        .into_iter()
        .map(position)
        .map(|it| (it.board().stone_count(), it.to_move()));
    let (black, white) = (Colour::Black, Colour::White);
    assert_eq!(Vec::from_iter(seen), [(2, white), (3, black), (3, white), (4, black), (3, white)]);
}

#[test]
fn promoting_and_pruning_keep_the_rest() {
    let mut tree = tree("(;;B[hh](;W[aa])(;W[bb](;B[cc])(;B[dd]))(;W[ee]))");
    let node = tree.branch(Tree::ROOT).nth(5).unwrap();
    tree.promote(node);
    assert_eq!(body(&tree), "(;;B[hh](;W[bb](;B[dd])(;B[cc]))(;W[aa])(;W[ee]))");
    tree.prune(tree.parent(node).unwrap());
    assert_eq!((body(&tree), tree.moves()), ("(;;B[hh](;W[aa])(;W[ee]))".into(), 3));
}

#[test]
fn renlib_keeps_its_variations_and_comments() {
    let comment = encoding_rs::WINDOWS_1251.encode("Лучший ход\u{8}в этой позиции\0\0").0;
    let bytes = renlib(&[b"\x78\x00\x68\xC8", &comment[..26], b"\x69\x00\x5a\x00"].concat());
    assert_eq!(body(&tree(&bytes)), "(;;B[hh](;W[hg]C[Лучший ходв этой позиции])(;W[ig];B[jf]))");
    assert!(read(&bytes).unwrap().is_study());
}

#[test]
fn a_fault_in_any_line_or_a_property_with_stones_is_refused() {
    assert!(matches!(refusal("(;B[hh](;W[ii])(;W[hh]))"), Fault::Move(2, ..)));
    assert_eq!(refusal("(;SZ[15];QPR[hh,hg,jh];QSLW[gi];B[ig])"), Fault::Stones("QPR".into()));
    assert_eq!(open("(;XY[aa];B[hh])").unwrap().1, [Note::Stones("XY".into())]);
    assert_eq!(refusal("(;B[hh];Wii;B[jj])"), Fault::Unexpected(1, "Wii".into()));
}

#[test]
fn a_broken_game_costs_no_other_in_its_file() {
    let games = read_all(b"(;GM[4];B[hh]!(;W[aa])(;W[bb]))\n(;GM[4];B[hh];W[ii]\n(;GM[4];B[aa])");
    assert_eq!(Vec::from_iter(games.map(|game| game.is_ok())), [false, false, true]);
}

fn stored_parts(tree: &Tree) -> Vec<Vec<u8>> {
    let first = tree.stored_part(Tree::ROOT);
    let parts = std::iter::successors(Some(first), |part| Some(tree.stored_part(part.next?)));
    parts.map(|part| part.content).collect()
}

fn decode(parts: &[Vec<u8>]) -> Option<Tree> {
    let mut decoder = TreeDecoder::default();
    for part in parts {
        decoder.push(part)?;
    }
    decoder.finish()
}

#[test]
fn a_tree_that_was_edited_at_random_is_stored_whole_and_leaves_its_copy_alone() {
    let rng = &mut Pcg32::seed_from_u64(3);
    let mut tree = tree("(;RU[renju]AB[aa]AW[bb]PL[W]XY[z]C[Top];W[hh];B[];AE[aa])");
    let mut nodes = Vec::from_iter(tree.branch(Tree::ROOT));
    let mut copy = None;
    for step in 0..9_000 {
        let node = *nodes.choose(rng).unwrap();
        let game = tree.position(node);
        let point = game.board().empty_points().choose(rng);
        nodes.push(tree.add(node, Some(Move { colour: game.to_move(), point })).unwrap());
        let node = *nodes.choose(rng).unwrap();
        let words = "é]".repeat(rng.random_range(0..40));
        tree.set_comment(node, &words);
        assert_eq!(tree.comment(node), words);
        if step % 7 == 0 {
            tree.promote(node);
        }
        if step % 1_000 == 500 {
            tree.prune(nodes[nodes.len() - 300]);
            nodes = Vec::from_iter(tree.branch(Tree::ROOT));
        }
        if step == 5_000 {
            copy = Some((tree.clone(), tree.to_sgf()));
        }
    }
    let (copy, as_it_was) = copy.unwrap();
    assert_eq!(copy.to_sgf(), as_it_was);
    let parts = stored_parts(&tree);
    assert!(parts.len() > 1 && decode(&parts[..1]).is_none());
    assert_eq!(decode(&parts).unwrap().to_sgf(), tree.to_sgf());
    assert_eq!(Tree::from_sgf(&tree.to_sgf()).unwrap().moves(), tree.moves());
}

#[test]
fn no_damage_to_a_stored_tree_makes_it_panic() {
    let whole = stored_parts(&tree("(;RU[renju]AB[aa]PL[W]XY[z]C[Top](;W[hh];B[])(;AE[aa]))"));
    let mut refused = 0;
    for at in 0..whole[0].len() {
        for bit in 0..8 {
            let mut parts = whole.clone();
            parts[0][at] ^= 1 << bit;
            match decode(&parts) {
                Some(tree) => tree.branch(Tree::ROOT).for_each(|node| drop(tree.position(node))),
                None => refused += 1,
            }
        }
    }
    assert!(refused > 100);
}
