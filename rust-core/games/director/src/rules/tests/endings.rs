use super::*;
use crate::terms::Risk;

const CAT: [&str; 4] = ["cat-promoted", "cat-decides", "cat-deputy", "cat-chair"];
const LITTLE: [u8; 6] = [1; 6];

fn impeached(tags: &[&str], counts: [u8; 6]) -> String {
    let mut run = council::meeting(13, 0);
    tag(&mut run, tags);
    run.agency.goods = goods(counts);
    run.act(Action::Vote).unwrap();
    assert_eq!(ending(&run), None, "the vote is shown first");
    run.act(Action::Next).unwrap();
    ending(&run).unwrap().to_owned()
}

/// How a run ends, if it does, with `risk` at `level` after a signature that changes nothing.
fn signed(risk: Risk, level: u8, tags: &[&str], counts: [u8; 6]) -> Option<String> {
    let mut run = facing("project", counts);
    tag(&mut run, tags);
    run.agency.risks[risk as usize] = level;
    sign(&mut run, Action::Sign(Turn::Up));
    ending(&run).map(str::to_owned)
}

#[test]
fn first_comes_an_impeachment_with_a_leaders_disposition() {
    let everything = [["iron", "iron"].as_slice(), &CAT].concat();
    assert_eq!(impeached(&everything, [0; 6]), "contained");
    assert_eq!(
        impeached(&["mercy", "mercy", "mercy", "iron"], LITTLE),
        "too-kind"
    );
    assert_eq!(
        impeached(&["mercy", "mercy", "iron"], LITTLE),
        "impeached",
        "a lead of one is no reputation"
    );
}

#[test]
fn second_comes_a_chain_whose_beats_are_in_order() {
    assert_eq!(impeached(&CAT, [0; 6]), "cat-director");
    assert_eq!(
        signed(Risk::Entropy, 5, &CAT, [9; 6]).unwrap(),
        "cat-director"
    );
    assert_eq!(
        signed(Risk::Entropy, 0, &CAT, LITTLE).unwrap(),
        "cat-director"
    );
    assert_eq!(signed(Risk::Entropy, 0, &CAT[..3], LITTLE), None);
    assert_eq!(
        signed(Risk::Entropy, 0, &[CAT[1], CAT[0], CAT[2], CAT[3]], LITTLE),
        None
    );
}

#[test]
fn third_comes_a_collapse_with_certain_goods() {
    assert_eq!(
        signed(Risk::Entropy, 5, &[], [1, 1, 1, 1, 1, 6]).unwrap(),
        "well-documented"
    );
    assert_eq!(
        signed(Risk::Entropy, 5, &[], [1, 1, 1, 1, 1, 5]).unwrap(),
        "end-of-the-world"
    );
    assert_eq!(impeached(&[], [0, 1, 1, 1, 1, 1]), "scapegoat");
}

#[test]
fn the_extremes_are_in_the_third_tier() {
    assert_eq!(
        signed(Risk::Tolerance, 5, &[], LITTLE).unwrap(),
        "nothing-unusual"
    );
    assert_eq!(
        signed(Risk::Tolerance, 5, &[], [5; 6]).unwrap(),
        "big-button"
    );
    assert_eq!(signed(Risk::Panic, 0, &[], [29, 1, 1, 1, 1, 1]), None);
    assert_eq!(
        signed(Risk::Resistance, 5, &[], [30, 1, 1, 1, 1, 1]).unwrap(),
        "privatised"
    );
}

#[test]
fn last_comes_the_basic_collapse_at_level_five_and_not_at_four() {
    let basics = [
        (Risk::Resistance, "resignation"),
        (Risk::Entropy, "end-of-the-world"),
        (Risk::Panic, "fall-of-civilisation"),
    ];
    for (risk, expected) in basics {
        assert_eq!(signed(risk, 4, &[], LITTLE), None);
        assert_eq!(signed(risk, 5, &[], LITTLE).unwrap(), expected);
    }
    assert_eq!(impeached(&[], LITTLE), "impeached");
}
