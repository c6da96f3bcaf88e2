//! A game's ballots: who is asked, what it takes to pass, and who learns what.

use madang_engine::BallotRule::{self, Consensus, Majority, Unanimous};
use madang_engine::Verdict::{self, Passed, Rejected, Undecided};
use madang_engine::{Ballot, SettingValue, Tally, Text, Ticks, Voters};
use madang_testkit::{Scene, id};

use crate::toys::Puppet;

const PLAYERS: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
const LENGTH: u32 = 200;

/// Everyone but Flo is asked.
fn ballot(rule: BallotRule, is_secret: bool) -> Ballot {
    Ballot {
        question: Text::literal("Is Flo guilty?"),
        voters: Voters::Only(PLAYERS[..5].iter().map(|name| id(name)).collect()),
        rule,
        is_secret,
        length: Some(Ticks(LENGTH)),
    }
}

fn open(ballot: Ballot) -> (Scene, Puppet) {
    let (mut scene, puppet) = Puppet::start(&PLAYERS);
    puppet.step(&mut scene, |room| room.open_ballot(ballot));
    (scene, puppet)
}

/// The players answer in order, one in each tick: `y`, `n`, or `-` for nothing.
fn answer(scene: &mut Scene, answers: &str) {
    for (name, answer) in PLAYERS.into_iter().zip(answers.chars()) {
        match answer {
            'y' => scene.command(name, "yes"),
            'n' => scene.command(name, "no"),
            _ => scene.tick(),
        }
    }
}

/// The verdict, and how many ticks after the opening it came.
fn outcome(ballot: Ballot, answers: &str) -> (Verdict, u32) {
    let (mut scene, puppet) = open(ballot);
    let opened = scene.now();
    answer(&mut scene, answers);
    for _ in 0..1000 {
        if let Some(&(verdict, _)) = puppet.seen().verdicts.first() {
            return (verdict, (scene.now() - opened).0);
        }
        scene.tick();
    }
    panic!("the ballot never ended");
}

#[test]
fn each_rule_gives_its_verdict_at_its_time() {
    for (rule, answers, expected) in [
        (Consensus, "yyy", (Passed, 103)),
        (Consensus, "yyyyn", (Undecided, LENGTH)),
        (Consensus, "nnn", (Rejected, 3)),
        (Majority, "yyynn", (Passed, LENGTH)),
        (Majority, "yy", (Rejected, LENGTH)),
        (Majority, "nnnnn", (Rejected, LENGTH)),
        (Majority, "yy---y", (Rejected, LENGTH)),
        (Unanimous, "yyyyy", (Passed, 5)),
        (Unanimous, "yn", (Rejected, 2)),
        (Unanimous, "yyyy", (Undecided, LENGTH)),
    ] {
        assert_eq!(
            outcome(ballot(rule, false), answers),
            expected,
            "{rule:?} {answers}"
        );
        assert_eq!(
            outcome(ballot(rule, true), answers),
            (expected.0, LENGTH),
            "secret {rule:?} {answers}"
        );
    }
}

#[test]
fn the_tally_has_each_voters_latest_answer() {
    let (mut scene, puppet) = open(ballot(Majority, true));
    scene.nod(&["Ann", "Bo", "Di", "Flo"]);
    scene.shake(&["Bo", "Ed"]);
    scene.press("Ed", "yes");
    scene.ticks(LENGTH);
    let tally = Tally {
        yes: vec![id("Ann"), id("Di"), id("Ed")],
        no: vec![id("Bo")],
        unanswered: vec![id("Cy")],
    };
    assert_eq!(puppet.seen().verdicts, [(Passed, tally)]);
    scene.assert_never_sent("Flo", "guilty");
}

/// All that Ann, who nods, and Flo are sent and can read on the scoreboard, tick by tick.
fn witnessed(ballot: Ballot, nodding: &[&str], shaking: &[&str]) -> Vec<String> {
    let (mut scene, _) = open(ballot);
    scene.create(&["madang.nods", "madang.shakes", "madang.vote"]);
    scene.command("Ann", "yes");
    scene.nod(nodding);
    scene.shake(shaking);
    let mut log = Vec::new();
    for _ in 0..LENGTH {
        scene.tick();
        let sent = ["Ann", "Flo"].map(|name| std::mem::take(&mut scene.client(name).wire));
        log.push(format!("{sent:?} {:?}", scene.board));
    }
    log
}

#[test]
fn a_secret_ballot_shows_nobody_how_others_voted() {
    let others = ["Bo", "Cy", "Di", "Ed"];
    for rule in [Consensus, Majority, Unanimous] {
        for is_secret in [true, false] {
            let silence = witnessed(ballot(rule, is_secret), &[], &[]);
            let nods = witnessed(ballot(rule, is_secret), &others, &[]);
            let shakes = witnessed(ballot(rule, is_secret), &[], &others);
            assert_eq!(nods == silence, is_secret, "{rule:?}");
            assert_eq!(shakes == silence, is_secret, "{rule:?}");
        }
    }
}

#[test]
fn a_secret_ballot_shows_each_voter_how_their_own_answer_was_read() {
    let (mut scene, _) = open(ballot(Majority, true));
    scene.command("Bo", "no");
    assert_eq!(
        scene.client("Bo").bar_text(),
        "Is Flo guilty?  Secret ballot · ✘ You said no · 10 s"
    );
}

#[test]
fn a_chosen_voter_who_is_away_still_counts_and_one_who_has_left_does_not() {
    for (is_leaving, verdict) in [(false, Rejected), (true, Passed)] {
        let (mut scene, puppet) = open(ballot(Majority, false));
        answer(&mut scene, "yy");
        for name in ["Di", "Ed"] {
            if is_leaving {
                scene.command(name, "puppet leave");
            }
            scene.quit(name);
        }
        scene.ticks(LENGTH);
        assert_eq!(puppet.seen().verdicts[0].0, verdict);
    }
}

#[test]
fn a_ballot_whose_chosen_voters_are_gone_is_undecided_at_once() {
    let (mut scene, puppet) = open(Ballot {
        voters: Voters::Only(vec![id("Bo")]),
        ..ballot(Unanimous, false)
    });
    scene.command("Bo", "puppet leave");
    assert_eq!(puppet.seen().verdicts, [(Undecided, Tally::default())]);
}

#[test]
fn with_no_limit_at_all_it_ends_when_everyone_has_answered() {
    let (mut scene, puppet) = Puppet::start(&PLAYERS);
    scene.set("ballot.limit-seconds", SettingValue::Number(0));
    let ballot = Ballot {
        length: None,
        ..ballot(Majority, true)
    };
    puppet.step(&mut scene, |room| room.open_ballot(ballot));
    answer(&mut scene, "yyyn");
    scene.seconds(100);
    assert!(puppet.seen().verdicts.is_empty());
    scene.command("Ed", "no");
    assert_eq!(puppet.seen().verdicts[0].0, Passed);
}
