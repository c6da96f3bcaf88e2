use super::*;
use crate::rules::{Bar, Favours, MOST_FAVOUR, Meeting, Motion};
use crate::terms::{Intervention, Vote};

const BRIBE: Action = Action::StepIn(Intervention::Bribe);
const BOOKS: Action = Action::StepIn(Intervention::Books);
const AUDIT: Action = Action::StepIn(Intervention::Audit);

/// So many enemies, then so many allies, and the rest undecided but friendly.
fn favours(enemies: usize, allies: usize) -> Favours {
    std::array::from_fn(|seat| {
        if seat < enemies {
            -3
        } else if seat < enemies + allies {
            3
        } else {
            2
        }
    })
}

fn tabled(enemies: usize, allies: usize) -> Meeting {
    Meeting::open(
        &content(),
        &favours(enemies, allies),
        &mut Vec::new(),
        &mut Dice::numbered(0),
    )
}

/// A run at such a council, with six of each resource.
pub(super) fn meeting(enemies: usize, allies: usize) -> Run {
    Run {
        stage: Stage::Council(tabled(enemies, allies)),
        ..facing("daily", [6, 6, 6, 0, 0, 0])
    }
}

fn counts(run: &Run) -> [usize; 4] {
    let (Stage::Council(meeting) | Stage::Verdict(meeting)) = &run.stage else {
        panic!("{:?}", run.stage)
    };
    [Vote::For, Vote::Against, Vote::Undecided, Vote::Abstains].map(|vote| meeting.count(vote))
}

#[test]
fn nine_hostile_members_table_an_impeachment_and_eight_a_targeting_bill() {
    assert_eq!(
        (tabled(9, 3).motion, counts(&meeting(9, 3))),
        (Motion::Impeachment, [9, 3, 1, 0])
    );
    assert!(
        matches!(tabled(8, 3).motion, Motion::Bill(bill) if !content().bills[bill].lose.is_empty())
    );
}

#[test]
fn allies_pass_a_bill_that_gives_and_enemies_one_that_takes() {
    for (enemies, allies, total) in [(6, 7, 21), (7, 6, 15)] {
        let mut run = meeting(enemies, allies);
        run.act(Action::Vote).unwrap();
        assert_eq!(
            (counts(&run), run.agency.goods.total()),
            ([7, 6, 0, 0], total)
        );
    }
}

#[test]
fn the_undecided_lean_by_their_favour() {
    let mut meeting = tabled(9, 0);
    let mut favours = favours(9, 0);
    favours[9..].copy_from_slice(&[-2, -1, 1, 2]);
    meeting.divide(&content(), &favours, &mut Dice::numbered(0));
    assert_eq!(
        meeting.votes[9..],
        [Vote::For, Vote::For, Vote::Against, Vote::Against]
    );
}

#[test]
fn a_motion_needs_a_majority_of_the_votes_cast() {
    let mut meeting = Meeting {
        motion: Motion::Impeachment,
        votes: [Vote::Abstains; 13],
    };
    meeting.votes[0] = Vote::For;
    assert!(meeting.passes());
    meeting.votes[1] = Vote::Against;
    assert!(!meeting.passes());
}

#[test]
fn a_bribe_costs_budget_turns_one_or_two_and_raises_risk_tolerance() {
    let turned = |seed| {
        let mut run = Run {
            dice: Dice::numbered(seed),
            ..meeting(9, 4)
        };
        run.act(BRIBE).unwrap();
        assert_eq!(
            (run.agency.goods, run.agency.risks),
            (goods([0, 6, 6, 0, 0, 0]), [0, 0, 0, 1])
        );
        assert_eq!(run.allows(BRIBE), Err(Bar::TooDear));
        counts(&run)[1] - 4
    };
    assert_eq!(
        (0..20)
            .map(turned)
            .collect::<std::collections::BTreeSet<_>>(),
        [1, 2].into()
    );
}

#[test]
fn cooked_books_cost_intelligence_carry_the_motion_over_and_raise_entropy() {
    let mut run = meeting(9, 4);
    run.act(BOOKS).unwrap();
    assert_eq!(
        (run.agency.goods, run.agency.risks),
        (goods([6, 0, 6, 0, 0, 0]), [1, 0, 0, 0])
    );
    run.act(Action::Next).unwrap();
    assert!(matches!(run.stage, Stage::Card(_)));

    run.agency.favour = [MOST_FAVOUR; 4];
    run.convene();
    assert!(matches!(
        run.stage,
        Stage::Council(Meeting {
            motion: Motion::Impeachment,
            ..
        })
    ));
    assert_eq!((counts(&run), run.carried), ([0, 13, 0, 0], Vec::new()));
}

#[test]
fn an_audit_costs_personnel_makes_the_hostile_abstain_and_raises_resistance() {
    let mut run = meeting(9, 4);
    run.act(AUDIT).unwrap();
    assert_eq!(
        (run.agency.goods, run.agency.risks),
        (goods([6, 6, 0, 0, 0, 0]), [0, 1, 0, 0])
    );
    assert_eq!(counts(&run), [0, 4, 0, 9]);
    run.act(Action::Vote).unwrap();
    run.act(Action::Next).unwrap();
    assert_eq!(ending(&run), None);
    assert_eq!(meeting(0, 13).open_actions(), [BOOKS, Action::Vote]);
}

#[test]
fn an_intervention_that_itself_reaches_level_five_ends_the_run_before_the_vote() {
    for (action, expected) in [
        (BRIBE, "nothing-unusual"),
        (BOOKS, "end-of-the-world"),
        (AUDIT, "resignation"),
    ] {
        for (level, expected) in [(3, None), (4, Some(expected))] {
            let mut run = meeting(9, 4);
            run.agency.risks = [level; 4];
            run.agency.goods = goods([7, 7, 7, 0, 0, 0]);
            run.act(action).unwrap();
            assert_eq!(ending(&run), expected);
        }
    }
}

#[test]
fn a_carried_bill_waits_behind_a_carried_impeachment() {
    let bill = tabled(8, 3).motion;
    let mut run = Run {
        carried: vec![bill],
        ..meeting(9, 4)
    };
    run.act(BOOKS).unwrap();
    for expected in [Motion::Impeachment, bill] {
        run.convene();
        assert!(matches!(run.stage, Stage::Council(Meeting { motion, .. }) if motion == expected));
    }
}
