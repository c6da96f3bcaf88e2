//! `madang gestures`, run as a user runs it, on generated traces.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// A nod, read on tick 8, then a shake across the seam, read on tick 21.
fn head(tick: usize) -> (f32, f32) {
    let nod = [0.0, 15.5, 30.0, 45.0, 30.0, 15.5];
    let shake = [170.5, -169.5, -149.5, -129.5, -149.5, -169.5];
    (shake[tick.saturating_sub(11) % 6], nod[tick.min(9) % 6])
}

const READ: &str = "head.csv,8,nod\nhead.csv,21,shake\n";

fn csv(header: &str, row: impl Fn(usize, f32, f32) -> String) -> String {
    let rows = (0..24).map(|tick| row(tick, head(tick).0, head(tick).1) + "\n");
    format!("{header}\n{}", rows.collect::<String>())
}

fn plain() -> String {
    csv("tick,yaw,pitch", |tick, yaw, pitch| {
        format!("{tick},{yaw},{pitch}")
    })
}

struct Folder(TempDir);

#[derive(Debug)]
struct Outcome {
    code: Option<i32>,
    printed: String,
    complaint: String,
}

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().expect("a scratch folder");
        for (name, contents) in files {
            fs::write(folder.path().join(name), contents).expect("a scratch file");
        }
        Self(folder)
    }

    fn gestures(&self, arguments: &[&str]) -> Outcome {
        let mut madang = Command::new(env!("CARGO_BIN_EXE_madang"));
        let output = madang
            .arg("gestures")
            .args(arguments)
            .current_dir(&self.0)
            .output()
            .expect("madang runs");
        let text = |bytes| String::from_utf8(bytes).expect("madang prints UTF-8");
        Outcome {
            code: output.status.code(),
            printed: text(output.stdout),
            complaint: text(output.stderr),
        }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).expect("the file is there")
    }
}

fn gestures_in(contents: impl AsRef<[u8]>) -> Outcome {
    Folder::with(&[("head.csv", contents.as_ref())]).gestures(&["head.csv"])
}

#[test]
fn prints_each_gesture_with_its_file_and_tick() {
    let outcome = gestures_in(plain());

    assert_eq!(
        (outcome.code, &*outcome.printed, &*outcome.complaint),
        (Some(0), READ, "")
    );
}

#[test]
fn reads_what_spreadsheets_save() {
    let utf16 = format!("\u{feff}{}", plain().replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let saved = [
        format!("\u{feff}{}", plain().replace('\n', "\r\n")).into_bytes(),
        plain().replace('\n', "\r").into_bytes(),
        plain().replace(',', ";").replace('.', ",").into_bytes(),
        format!("My head,,\n\n{},,\n# the end\n", plain()).into_bytes(),
        csv("Pitch, note, Tick, Yaw", |tick, yaw, pitch| {
            format!("\"{pitch}\",\"a, b\", {tick}.0, {yaw}")
        })
        .into_bytes(),
        plain().replace('-', "−").into_bytes(),
        utf16,
    ];

    for contents in saved {
        assert_eq!(
            gestures_in(&contents).printed,
            READ,
            "{}",
            String::from_utf8_lossy(&contents)
        );
    }
}

#[test]
fn a_missing_tick_is_a_lost_packet_and_a_repeated_one_a_bunch() {
    assert_eq!(
        gestures_in(plain().replace("\n4,170.5,30", "")).printed,
        READ
    );
    assert_eq!(gestures_in(plain().replace("\n4,", "\n5,")).printed, READ);
    assert_eq!(gestures_in(plain() + "9000000000,0,0\n").printed, READ);
}

#[test]
fn flags_and_nan_cut_a_gesture() {
    for flag in ["jumped", "riding", "busy"] {
        let header = format!("tick,yaw,pitch,{flag}");
        let flagged = csv(&header, |tick, yaw, pitch| {
            format!("{tick},{yaw},{pitch},{}", u8::from(tick == 5))
        });

        assert_eq!(
            gestures_in(flagged).printed,
            "head.csv,21,shake\n",
            "{flag}"
        );
    }
    assert_eq!(
        gestures_in(plain().replace("\n5,170.5", "\n5,NaN")).printed,
        "head.csv,21,shake\n"
    );
}

#[test]
fn sensitivity_decides_on_a_small_nod() {
    let small = csv("tick,yaw,pitch", |tick, _, pitch| {
        format!("{tick},0,{}", pitch * 0.4)
    });
    let folder = Folder::with(&[("head.csv", small.as_bytes())]);

    assert_eq!(folder.gestures(&["head.csv"]).printed, "");
    assert_eq!(
        folder
            .gestures(&["head.csv", "--sensitivity", "high"])
            .printed,
        "head.csv,8,nod\n"
    );
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause() {
    let bad = [
        ("", "the file is empty"),
        (
            "0,1,2\n",
            "no line names the columns: the first should be `tick,yaw,pitch`",
        ),
        ("tick,yaw\n", "line 1: no column is named `pitch`"),
        (
            "tick,yaw,pitch,yaw\n",
            "line 1: two columns are named `yaw`",
        ),
        (
            "tick,yaw,pitch\n0,1,2\n\n\n1,left,2\n",
            "line 5: yaw `left` is not a number",
        ),
        ("tick,yaw,pitch\r\n0,1,2\r\n1,1", "line 3: pitch is missing"),
        (
            "tick,yaw,pitch\n0.05,1,2\n",
            "line 2: tick `0.05` is not a whole number",
        ),
        (
            "tick,yaw,pitch\n0,1,5,2,5\n",
            "line 2: 5 values, but the header names 3 columns; write decimals with a point",
        ),
        (
            "tick,yaw,pitch\n7,1,2\n3,1,2\n",
            "line 3: tick 3 comes after tick 7; ticks must not go back",
        ),
        (
            "tick,yaw,pitch\n0,1,2\n50,1,2\n",
            "no two rows are closer than 50 ticks; `tick` must count 20 to the second",
        ),
        (
            "tick,yaw,pitch,busy\n0,1,2,maybe\n",
            "line 2: busy `maybe` is neither 0 nor 1",
        ),
    ];

    for (contents, cause) in bad {
        let outcome = gestures_in(contents);
        assert_eq!(
            (outcome.code, outcome.complaint),
            (Some(1), format!("madang: head.csv: {cause}\n"))
        );
    }
}

#[test]
fn a_recording_without_rows_is_remarked_on() {
    let outcome = gestures_in("tick,yaw,pitch\n");

    assert_eq!(
        (outcome.code, &*outcome.complaint),
        (
            Some(0),
            "madang: head.csv: there are no rows under the header\n"
        )
    );
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let outcome =
        Folder::with(&[("a, b.csv", plain().as_bytes())]).gestures(&["gone.csv", "a, b.csv"]);

    assert_eq!(
        (outcome.code, outcome.printed),
        (Some(1), READ.replace("head.csv", "\"a, b.csv\""))
    );
    assert!(
        outcome
            .complaint
            .starts_with("madang: gone.csv: there is no such file"),
        "{}",
        outcome.complaint
    );
}

#[test]
fn the_plot_shows_the_trace_its_gestures_and_its_near_misses() {
    let glance = "60,170.5,45\n61,170.5,20\n62,170.5,45\n63,170.5,45\n64,NaN,45\n80,170.5,45\n";
    let folder = Folder::with(&[("Q&A.csv", (plain() + glance).as_bytes())]);

    assert_eq!(
        folder.gestures(&["Q&A.csv", "--plot", "head.svg"]).code,
        Some(0)
    );
    insta::assert_snapshot!(folder.read("head.svg"));
}

#[test]
fn the_plot_never_takes_a_recordings_place() {
    let folder = Folder::with(&[("a.csv", plain().as_bytes()), ("b.csv", plain().as_bytes())]);

    assert!(
        folder
            .gestures(&["--plot", "a.csv", "b.csv"])
            .complaint
            .contains("must end in .svg")
    );
    assert_eq!(folder.read("a.csv"), plain());
}

/// Each row stands for 64 ticks, and those ticks would take 100 MB if they were all kept.
#[cfg(target_os = "linux")]
#[test]
fn a_file_full_of_gaps_is_read_and_plotted_in_little_memory() {
    const START: usize = 3_000_000;
    let mut rows = String::from("tick,yaw,pitch\n");
    for tick in (0..START).step_by(100) {
        rows += &format!("{tick},170.5,0\n");
    }
    for tick in 0..24 {
        let (yaw, pitch) = head(tick);
        rows += &format!("{},{yaw},{pitch}\n", START + tick);
    }
    let folder = Folder::with(&[("gaps.csv", rows.as_bytes())]);
    let output = Command::new("sh")
        .args([
            "-c",
            r#"ulimit -d 32000 && exec "$0" gestures gaps.csv --plot gaps.svg"#,
        ])
        .arg(env!("CARGO_BIN_EXE_madang"))
        .current_dir(&folder.0)
        .output()
        .expect("madang runs");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "gaps.csv,3000008,nod\ngaps.csv,3000021,shake\n"
    );
    let plot = fs::read_to_string(folder.0.path().join("gaps.svg")).expect("a plot");
    assert!(plot.contains(">shake</text>") && plot.ends_with("</svg>\n"));
}
