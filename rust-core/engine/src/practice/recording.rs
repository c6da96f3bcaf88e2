//! `/madang record`: exactly what the detector was fed, as a CSV that `madang gestures` reads.

use madang_gesture::Sample;
use rand::Rng;

use super::sensitivity;
use crate::context::Context;
use crate::{Bar, BarColor, Color, PlayerId, Request, Ticks, Timer, text};

/// About 200 kB.
const LONGEST: Ticks = Ticks::seconds(300);

pub(super) struct Recording {
    player: PlayerId,
    path: String,
    samples: Vec<Sample>,
    bar: Bar,
}

impl Recording {
    pub(super) fn begin(context: &mut Context, player: PlayerId) -> Self {
        let stop = text!("record-stop-button")
            .color(Color::Green)
            .button("madang record stop");
        context.tell(
            player,
            &text!(
                "record-begun",
                minutes = LONGEST.as_seconds() / 60,
                stop = stop
            )
            .notice(),
        );

        // Behind a proxy a name may hold anything. The engine has no date, so chance keeps the
        // files apart.
        let name = context
            .players
            .get(&player)
            .map_or("", |player| &player.name);
        let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        let level = sensitivity::name(sensitivity::of(context, player)).en;
        let path = format!(
            "recordings/{name:.32}-{level}-{:08x}.csv",
            context.rng.random::<u32>()
        );

        let timer = Some(Timer::start(context.now, LONGEST));
        Self {
            player,
            path,
            samples: Vec::new(),
            bar: Bar {
                text: text!("record-bar"),
                color: BarColor::Red,
                timer,
            },
        }
    }

    pub(super) fn add(&mut self, sample: Sample) {
        self.samples.push(sample);
    }

    pub(super) fn bar(&self) -> &Bar {
        &self.bar
    }

    pub(super) fn is_full(&self) -> bool {
        self.samples.len() >= LONGEST.0 as usize
    }

    pub(super) fn save(self, context: &mut Context) {
        let mut contents = String::from("tick,yaw,pitch,jumped,riding,busy\n");
        contents.extend(self.samples.iter().enumerate().map(|(tick, sample)| {
            let [jumped, riding, busy] = [sample.jumped, sample.riding, sample.busy].map(u8::from);
            format!(
                "{tick},{},{},{jumped},{riding},{busy}\n",
                sample.yaw, sample.pitch
            )
        }));
        context.requests.push(Request::WriteFile {
            sender: self.player.into(),
            path: self.path,
            contents,
        });
        context.changed = true;
    }
}
