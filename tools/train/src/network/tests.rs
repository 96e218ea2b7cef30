use gomoku_rules::{Action, Game};

use super::*;
use crate::examples::{POLICY_UNIT, VALUE_UNIT};

const GAME: &str =
    "13 exact-five g7 h8 h6=90 f8=-40 g8=210 g9=-300 i7=150 h7=-80 f6=400 e5=-500 j8=60 k9=0";

#[test]
fn training_lowers_both_losses_and_the_engine_judges_as_the_model_does() {
    let (mut folder, record) =
        (Folder::read(&crate::folder::shipped()).unwrap(), GAME.parse().unwrap());
    let examples = examples(folder.searcher().unwrap(), &record, 0.5);
    let args = |epochs| Args {
        out: PathBuf::new(),
        games: Vec::new(),
        weights: PathBuf::new(),
        epochs,
        foresight: 0.5,
        policy: 0.04,
        seed: 1,
    };
    let [untrained, model] = [1, 40].map(|epochs| train(&examples, &args(epochs)).unwrap());
    let [before, after] = [&untrained, &model].map(|model| {
        let (value, policy) = losses(model, &Vec::from_iter(&examples), || 2).unwrap();
        [value, policy].map(|loss| loss.to_scalar::<f32>().unwrap())
    });
    assert!(after[0] < before[0] && after[1] < before[1] / 2.0, "{before:?} {after:?}");

    folder.network = model.bytes().unwrap();
    let (searcher, mut game, mut compared) =
        (folder.searcher().unwrap(), Game::new(record.game.settings()), 0);
    for (point, sample) in record.game.stones().zip(searcher.samples(&record.game)) {
        if let Some(sample) = sample {
            let (odds, scores) = model.judge(&[&sample], &[sample.inputs(2)].into()).unwrap();
            let (value, moves) = searcher.judge(&game);
            assert!((points::values(&odds).unwrap()[0] * VALUE_UNIT - value as f32).abs() < 15.0);
            let best = moves.iter().map(|it| it.1).max().unwrap_or(0);
            for (score, (_, whole)) in points::values(&scores).unwrap().into_iter().zip(moves) {
                assert!(
                    (score * POLICY_UNIT - (whole - best) as f32).abs() < 10.0,
                    "{score} {whole}"
                );
                compared += 1;
            }
        }
        game.play(Action::Place(point)).unwrap();
    }
    assert!(compared > 100);
}
