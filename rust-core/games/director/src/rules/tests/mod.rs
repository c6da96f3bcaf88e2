//! The rule book, a test to a rule. Runs are set up by hand, on the built-in content and a few
//! plain cards.

mod assets;
mod cards;
mod council;
mod endings;

use std::sync::{Arc, LazyLock};

use madang_engine::ContentFile;
use madang_table::Dice;

use super::{Action, Deed, Held, Run, Stage};
use crate::content::{self, Content};
use crate::terms::{Good, Goods, Term, Turn};

const LEFT: Action = Action::Sign(Turn::Left);
const RIGHT: Action = Action::Sign(Turn::Right);

fn content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let file = ContentFile {
            name: "plain.toml".to_owned(),
            text: include_str!("plain.toml").to_owned(),
        };
        content::read(&[file]).unwrap_or_else(|mistake| panic!("{}", crate::in_english(&mistake)))
    });
    CONTENT.clone()
}

/// Budget, intelligence and personnel; force, cover and lore.
fn goods(counts: [u8; 6]) -> Goods {
    Goods::of(Good::ALL.iter().copied().zip(counts))
}

/// A run with this card on the desk, and these goods.
fn facing(card: &str, counts: [u8; 6]) -> Run {
    let mut run = Run::new(content(), Dice::numbered(1), false);
    run.agency.goods = goods(counts);
    run.stage = Stage::Card(run.content.cards.find(card).unwrap());
    run
}

fn tag(run: &mut Run, names: &[&str]) {
    run.agency
        .tags
        .extend(names.iter().map(|name| run.content.tag(name).unwrap()));
}

fn own(run: &mut Run, names: &[&str]) {
    let held = |name: &&str| Held {
        asset: run.content.assets.find(name).unwrap(),
        resting: false,
    };
    run.agency.assets.extend(names.iter().map(held));
}

fn ending(run: &Run) -> Option<&str> {
    if let Stage::Over(ending) = run.stage {
        Some(run.content.endings.name(ending))
    } else {
        None
    }
}

/// Signs as the last card of a week, so that no draw follows to disturb the meters.
fn sign(run: &mut Run, action: Action) -> Vec<Deed> {
    run.signatures = super::WEEK - 1;
    run.act(action).unwrap()
}
