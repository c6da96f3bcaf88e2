use super::*;
use crate::content::{Bench, Source, Subject, Taint};
use crate::rules::{Bar, WEEK};
use crate::terms::{CardKind, Risk};

/// The goods and the contamination after one side of a card, from three of everything.
fn after(card: &str, action: Action) -> (Goods, Vec<Taint>) {
    let mut run = facing(card, [3; 6]);
    let preview = run.preview(action);
    sign(&mut run, action);
    assert_eq!(run.agency, preview, "the preview is what happens");
    (run.agency.goods, run.agency.contamination)
}

#[test]
fn a_run_begins_with_resources_no_risk_and_a_council_of_eight_and_five() {
    let runs = [1, 2].map(|seed| Run::new(content(), Dice::numbered(seed), false));
    for run in &runs {
        assert_eq!(
            (run.agency.goods, run.agency.risks),
            (goods([4, 4, 4, 0, 0, 0]), [0; 4])
        );
        let benches: Vec<_> = run
            .members
            .iter()
            .map(|&member| run.content.members[member].bench)
            .collect();
        assert_eq!(
            benches,
            [[Bench::Board; 8].as_slice(), &[Bench::Branch; 5]].concat()
        );
    }
    assert_eq!(runs[0].members[..8], runs[1].members[..8]);
    assert_ne!(runs[0].members[8..], runs[1].members[8..]);
    assert_ne!(runs[0].deck.stories, runs[1].deck.stories);
}

#[test]
fn a_daily_dilemma_gives_one_token_or_another_and_contaminates_either_way() {
    assert_eq!(
        after("daily", LEFT),
        (goods([3, 3, 3, 4, 3, 3]), vec![Taint::Any(Risk::Panic)])
    );
    assert_eq!(
        after("daily", RIGHT),
        (
            goods([3, 3, 3, 3, 3, 5]),
            vec![Taint::Any(Risk::Entropy); 2]
        )
    );
}

#[test]
fn a_crisis_contaminates_unless_tokens_avert_it() {
    assert_eq!(
        after("crisis", LEFT),
        (goods([3, 3, 3, 3, 5, 3]), vec![Taint::Any(Risk::Panic)])
    );
    assert_eq!(after("crisis", RIGHT), (goods([3, 3, 3, 1, 3, 3]), vec![]));
}

#[test]
fn an_operation_gives_a_little_with_contamination_or_more_for_tokens() {
    assert_eq!(
        after("operation", LEFT),
        (goods([4, 3, 3, 3, 3, 3]), vec![Taint::Any(Risk::Tolerance)])
    );
    assert_eq!(
        after("operation", RIGHT),
        (goods([7, 3, 3, 3, 1, 3]), vec![])
    );
}

#[test]
fn a_project_buys_resources_or_an_asset_or_is_shelved_for_good() {
    assert_eq!(after("project", LEFT).0, goods([3, 3, 6, 3, 3, 2]));
    let mut run = facing("project", [3; 6]);
    sign(&mut run, RIGHT);
    assert_eq!(
        (
            run.agency.goods[Good::Force],
            run.content.assets.name(run.agency.assets[0].asset)
        ),
        (1, "jar")
    );

    let mut run = facing("project", [0; 6]);
    let before = run.agency.clone();
    let project = run.content.cards.find("project").unwrap();
    assert_eq!(run.open_actions(), [Action::Sign(Turn::Up)]);
    sign(&mut run, Action::Sign(Turn::Up));
    assert_eq!(run.agency, before);
    run.deck.signed.fill(true);
    run.deal();
    let pool = run.deck.pool(&run.content, &run.agency, Source::Pool);
    assert!(pool.len() > 20 && !pool.contains(&project));
}

#[test]
fn a_strike_takes_goods_or_raises_a_risk() {
    assert_eq!(after("strike", LEFT).0, goods([1, 3, 3, 2, 3, 3]));
    let mut run = facing("strike", [3; 6]);
    sign(&mut run, RIGHT);
    assert_eq!(
        (run.agency.risks, run.agency.goods),
        ([0, 0, 1, 0], goods([3; 6]))
    );
}

#[test]
fn news_takes_the_newest_asset_or_raises_a_risk() {
    let mut run = facing("news", [3; 6]);
    assert_eq!(run.allows(LEFT), Err(Bar::NoAsset));
    own(&mut run, &["jar", "panda"]);
    assert_eq!(run.preview(LEFT).assets, run.agency.assets[..1]);
    assert_eq!(run.preview(RIGHT).risks, [0, 1, 0, 0]);
}

#[test]
fn a_cost_that_cannot_be_paid_disables_its_side_and_changes_nothing() {
    let mut run = facing("strike", [2, 0, 0, 0, 0, 0]);
    let before = (run.agency.clone(), run.stage.clone(), run.dice.clone());
    assert_eq!(run.act(LEFT), Err(Bar::TooDear));
    assert_eq!(run.act(Action::Sign(Turn::Up)), Err(Bar::NotNow));
    assert_eq!((run.agency, run.stage, run.dice), before);
    assert_eq!(
        facing("strike", [2, 0, 0, 1, 0, 0]).open_actions(),
        [LEFT, RIGHT]
    );
}

#[test]
fn every_card_has_a_side_open_to_a_director_who_has_nothing() {
    let content = content();
    for (card, _) in content.cards.iter() {
        assert_ne!(
            facing(content.cards.name(card), [0; 6]).open_actions(),
            [],
            "{}",
            content.cards.name(card)
        );
    }
}

#[test]
fn a_disposition_moves_the_factions() {
    let favour = facing("daily", [0; 6]).preview(RIGHT).favour;
    assert!(favour[0] > 0 && favour[3] < 0, "{favour:?}");
}

#[test]
fn the_fourth_and_the_eighth_scar_change_the_phase_and_the_pool_at_once() {
    let others = [
        "spare-moon",
        "recalled-word",
        "borrowed-sea",
        "hand-rain",
        "last-train",
        "set-table",
        "held-door",
    ];
    for (scars, phase, is_new) in [(3, 0, false), (4, 1, true), (7, 1, false), (8, 2, true)] {
        let mut run = facing("crisis", [0; 6]);
        tag(&mut run, &others[..scars - 1]);
        assert_eq!(sign(&mut run, LEFT).contains(&Deed::Phase(phase)), is_new);
        let pool = run.deck.pool(&run.content, &run.agency, Source::Pool);
        let has = |name| pool.contains(&run.content.cards.find(name).unwrap());
        assert_eq!(
            [has("odd-socks"), has("colour-new"), has("credits")],
            [phase == 0, phase > 0, phase == 2]
        );
    }
}

#[test]
fn the_more_contaminated_the_deck_the_more_strikes_are_drawn() {
    let strikes = |tainted: usize| {
        let mut run = facing("daily", [0; 6]);
        let is_strike = |_: &i32| {
            run.agency.contamination = vec![Taint::Any(Risk::Panic); tainted];
            let card = run.deck.draw(&run.content, &mut run.agency, &mut run.dice);
            run.content.cards[card].kind == CardKind::Strike
        };
        (0..400).filter(is_strike).count()
    };
    assert_eq!(strikes(0), 0);
    assert!((70..130).contains(&strikes(1)) && (270..330).contains(&strikes(9)));
}

#[test]
fn a_first_run_opens_with_a_lesson_on_each_thing_and_the_council_meets_after_seven_signatures() {
    let mut run = Run::new(content(), Dice::numbered(0), true);
    let mut kinds = Vec::new();
    while let Stage::Card(card) = run.stage {
        kinds.push(run.content.cards[card].kind);
        run.act(run.open_actions()[0]).unwrap();
    }
    assert_eq!(
        kinds[..5],
        [
            CardKind::Daily,
            CardKind::Strike,
            CardKind::Operation,
            CardKind::Daily,
            CardKind::Project
        ]
    );
    assert!(matches!(run.stage, Stage::Council(_)) && run.signatures == WEEK);
}

#[test]
fn seven_scars_are_about_systems_and_three_about_a_person() {
    let count = |about| content().scars.those(|scar| scar.about == about).len();
    assert_eq!([Subject::System, Subject::Person].map(count), [7, 3]);
}

#[test]
fn a_sequel_whose_conditions_fail_gives_way_to_another_strike() {
    for (tags, comes) in [(&[][..], true), (&["held-door"][..], false)] {
        let mut run = facing("daily", [0; 6]);
        tag(&mut run, tags);
        run.agency.contamination = vec![run.content.taint("sinkhole-seconds").unwrap(); 1000];
        let card = run.deck.draw(&run.content, &mut run.agency, &mut run.dice);
        assert_eq!(run.content.cards.name(card) == "sinkhole-seconds", comes);
        assert_eq!(
            run.content.cards[card].threat().map(Term::word),
            Some("tolerance")
        );
    }
}
