//! Titles as charts and tags write them, and what players type for them.

use proptest::proptest;

use super::Guess::{self, Close, Right, Wrong};
use super::{Answers, Song, Typed, plain_name};

fn song(title: &str, artist: &str) -> Song {
    Song {
        title: title.to_owned(),
        artist: artist.to_owned(),
        ..Song::default()
    }
}

fn judge(title: &str, line: &str) -> Guess {
    Answers::of(&song(title, "")).judge(&Typed::new(line))
}

#[track_caller]
fn assert_judged(cases: &[(&str, &str, Guess)]) {
    let judged = cases
        .iter()
        .map(|&(title, line, due)| (title, line, due, judge(title, line)));
    let misjudged: Vec<_> = judged.filter(|(.., due, given)| due != given).collect();
    assert_eq!(misjudged, []);
}

#[test]
fn an_answer_counts_however_it_is_typed() {
    assert_judged(&[
        ("아리랑", " 아 리 랑!! ", Right),
        ("아리랑", "dkflfkd", Right),
        ("아리랑", "DKFLFKD", Right),
        (
            "아리랑",
            "\u{110B}\u{1161}\u{1105}\u{1175}\u{1105}\u{1161}\u{11BC}",
            Right,
        ),
        ("아리랑", "ㅇㅏㄹㅣㄹㅏㅇ", Right),
        ("아리랑", "아리랄", Close),
        ("아리랑", "dkflfdk", Close),
        ("아리랑", "이거 아리랑 아니야?", Close),
        ("아리랑", "ㅇㄹㄹ", Wrong),
        ("괜찮아", "rhoscksgdk", Right),
        ("없어", "djqtdj", Right),
        ("딸", "Ekf", Right),
        ("딸", "eKF", Right),
        ("딸", "ekf", Wrong),
        ("딸", "달", Wrong),
        ("봄", "봄이 오나 봐", Wrong),
        ("Hello", "ㅗ디ㅣㅐ", Right),
        ("Hello", "ＨＥＬＬＯ", Right),
        ("Für Elise", "fur-elise", Right),
        ("Don’t Stop Me Now", "dont stop me now", Right),
        ("The Scientist", "scientist", Right),
        ("Me & You", "me and you", Right),
        ("봄날 (Spring Day)", "springday", Right),
        ("봄날 (Spring Day)", "qhaskf", Right),
        ("에잇 (Prod. SUGA)", "에잇", Right),
        ("좋은 날 (Live)", "live", Wrong),
        ("너와 함께 (Be With You)", "be with you", Right),
        ("좋은 날 (2018)", "2018", Wrong),
        ("좋은 날 (Official MV)", "official mv", Wrong),
        ("좋은 날 (Piano Version)", "piano version", Wrong),
        ("좋은 날 (with IU)", "with iu", Wrong),
        ("DNA", "dna ㅋㅋ", Close),
        ("꽃", "정답 꽃", Close),
        ("꽃", "정답:꽃", Close),
        ("Song 2", "song 3", Close),
        ("かぜ", "かせ", Wrong),
        ("!!!", "! ! !", Right),
        ("!!!", "???", Wrong),
        ("Go", "", Wrong),
    ]);
}

#[test]
fn shift_is_told_from_caps_lock_and_may_be_held_a_key_too_long() {
    assert_judged(&[
        ("빼빼로", "QoQofh", Right),
        ("빼빼로", "QOQOfh", Right),
        ("빼빼로", "qOqOFH", Right),
        ("함께", "함꼐", Right),
        ("예뻐", "dPQj", Right),
        ("얘기", "애기", Wrong),
        ("새", "TO", Right),
    ]);
}

#[test]
fn letters_that_english_keyboards_lack_may_be_typed_plainly() {
    assert_judged(&[
        ("Smørrebrød", "smorrebrod", Right),
        ("GROẞE Straße", "grosse strasse", Right),
        ("Æther Œuvre", "aether oeuvre", Right),
        ("Łódź", "lodz", Right),
        ("Đường", "duong", Right),
        ("Işık", "isik", Right),
        ("Strasse", "straße", Right),
        ("ΉΛΙΟΣ", "ηλιος", Right),
        ("雨", "yu", Wrong),
    ]);
}

#[test]
fn editions_credits_brackets_and_spellings_combine() {
    let names = [
        ("Paper Kite", "paper kite"),
        ("The Fox & the Crow", "fox and the crow"),
        ("Tea AND Toast", "tea&toast"),
        ("Ｒａｉｎ＆Ｓｎøｗ", "rain and snow"),
    ];
    let shapes = [
        "{}",
        "종이연 ({})",
        "종이연【{}】",
        "紙の凧（{}）",
        "{} [Змей]",
        "종이연 - {}",
    ];
    let remarks = [
        " - 1999 Remaster",
        " – Live at the Harbour",
        " - From \"Harbour Lights\"",
        " feat. 다라 (DARA)",
        " Ft.Dara",
        " (Feat. 다라 (DARA)) [Prod. Mabi]",
        "（with Dara）",
        " (Sped Up) - Dara Remix",
        " (Dara Solo",
        " -Acoustic-",
        " Official Music Video",
    ];
    for (name, typed) in names {
        for shape in shapes {
            for remark in remarks {
                let title = shape.replace("{}", name) + remark;
                assert_judged(&[(&title, typed, Right), (&title, &title, Right)]);
                for line in [remark, "dara", "다라", "mabi", "sped up", "acoustic"] {
                    assert_ne!(judge(&title, line), Right, "{line} for {title}");
                }
            }
        }
    }
}

#[test]
fn a_remark_in_another_script_is_no_translation() {
    let after_korean = [
        "Hidden Track",
        "Instrumental",
        "Explicit",
        "Intro.",
        "Part 2",
        "Pt. II",
        "Vocal Dara",
        "Duet With Dara",
        "Song by Dara",
        "Narr. Dara",
        "With U-Dara",
        "Live in Busan",
        "Slowed + Reverb",
        "M/V",
    ];
    let after_english = [
        "드라마 `항구` 삽입곡",
        "항구OST",
        "피아노버전",
        "라이브",
        "映画「港」主題歌",
    ];
    for (name, remarks) in [("종이연", &after_korean[..]), ("Kite", &after_english)] {
        for remark in remarks {
            for title in [format!("{name} ({remark})"), format!("{name} - {remark}")] {
                assert_judged(&[(&title, name, Right), (&title, remark, Wrong)]);
            }
        }
    }
}

#[test]
fn a_name_that_looks_like_a_remark_is_still_a_name() {
    assert_judged(&[
        ("너랑 (With You)", "with you", Right),
        ("살 이유 (Reason to Live)", "reason to live", Right),
        ("영원히 (Live Forever)", "live forever", Right),
        ("라디오 (Radio)", "radio", Right),
        ("Night Drive (밤 드라이브)", "밤 드라이브", Right),
        ("종이연 (Paper Kite (Live))", "paper kite", Right),
        ("종이연 (Paper Kite) (Inst.)", "paper kite 종이연", Right),
        ("(Don't Drop) The Kite - Mono", "dont drop the kite", Right),
        ("(Don't Drop) The Kite - Mono", "kite", Right),
        ("(Don't Drop) The Kite - Mono", "dont drop", Wrong),
        ("[MV] 「凧」", "凧", Right),
        ("凧 ～Kite～", "kite", Right),
        ("凧 / Tako (종이연)", "종이연", Right),
        ("종이연 (Dara feat. Mabi)", "dara", Wrong),
        ("Kite - 다라 (다라의 밴드) Remix", "다라의 밴드", Wrong),
        ("?! (feat. Dara)", "?!", Right),
        ("?! (feat. Dara)", "feat dara", Wrong),
        ("Live", "live", Right),
        ("No Mean Feat", "no mean", Wrong),
        ("A Feat of Clay", "a", Wrong),
        ("Dance with Me", "dance", Wrong),
        ("Merry-Go-Round", "merry", Wrong),
        ("And Winter", "winter", Wrong),
    ]);
}

#[test]
fn the_artists_name_in_a_title_does_not_score() {
    for title in [
        "DARA - 종이연",
        "다라 (DARA) - 종이연 (Live)",
        "종이연 (DARA)",
    ] {
        let song = song(title, "다라 (DARA)");
        let guesses =
            ["종이연", "dara", "다라"].map(|it| Answers::of(&song).judge(&Typed::new(it)));
        assert_eq!(guesses, [Right, Wrong, Wrong], "{title}");
        assert_eq!(plain_name(title, &song), "종이연");
    }
    let named_after_them = Answers::of(&song("Dara - Radio Edit", "Dara"));
    assert_eq!(named_after_them.judge(&Typed::new("dara")), Right);
    let in_both_scripts = Answers::of(&song("연날리기 (Kites)", "연날리기 (Kites)"));
    assert_eq!(in_both_scripts.judge(&Typed::new("kites")), Right);
}

#[test]
fn any_artist_of_a_credit_counts_and_no_guest_does() {
    for (credit, right, wrong) in [
        (
            "Dara & Mabi",
            &["dara", "mabi", "dara and mabi"][..],
            &["and"][..],
        ),
        (
            "다라 (DARA), 마비(Mabi)",
            &["다라", "mabi", "dara & mabi", "다라 마비"],
            &[],
        ),
        ("Dara X Mabi", &["mabi", "dara x mabi"], &["x"]),
        (
            "The Kites feat. 다라 (DARA) & Mabi",
            &["kites"],
            &["다라", "dara", "mabi"],
        ),
        ("다라 (Feat. Mabi, Sol)", &["다라"], &["mabi", "sol"]),
        ("다라 With Mabi", &["다라"], &["mabi"]),
        ("다라 - Topic", &["다라"], &["topic"]),
        ("AB/CD", &["abcd"], &["ab"]),
        ("", &[], &["", "dara"]),
    ] {
        let artist = Answers::of_artist(credit);
        for (lines, guess) in [(right, Right), (wrong, Wrong)] {
            for line in lines {
                assert_eq!(
                    artist.judge(&Typed::new(line)),
                    guess,
                    "{line} for {credit}"
                );
            }
        }
    }
}

#[test]
fn a_hangul_reading_is_close_and_other_korean_is_not() {
    assert_judged(&[
        ("Hype Boy", "하입보이", Close),
        ("Hype Boy", "하이프 보이", Close),
        ("Hype Boy", "이거 하입보이인가?", Close),
        ("Hype Boy", "하입 boy", Close),
        ("Hype Boy", "하나도 안 보이네", Wrong),
        ("The Night Watch - Live", "나이트 워치", Close),
        ("종이연 (Paper Kite)", "페이퍼카이트", Close),
        ("Summer Station", "썸머 스테이션", Close),
        ("Beautiful Eyes", "뷰티풀 아이즈", Close),
        ("Paper Shade", "페이퍼 쉐이드", Close),
        ("King of Kites", "킹 오브 카이츠", Close),
        ("Lucky 7", "럭키세븐", Close),
        ("SOS", "에스오에스", Close),
        ("Ditto", "디토ㅋㅋ", Close),
        ("Go", "고", Close),
        ("Go", "고 녀석 참", Wrong),
        ("Money", "머니까 못 가", Wrong),
    ]);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_hard_answers_are_judged_rightly() {
    let rows = madang_testkit::shared::read("failing-inputs/answers.csv");
    assert!(rows.lines().count() > 1);
    for row in rows.lines().skip(1) {
        let [title, typed, right] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("{row} has not three cells");
        };
        assert_eq!(judge(title, typed) == Right, right == "1", "{row}");
    }
}

proptest! {
    #[test]
    fn any_title_is_its_own_answer_and_so_is_its_plain_name(
        title in "([a-cß가으ㅋ月&~,()\\[\\]（【-]| | - | feat\\. |the |live){0,12}[a가]",
        artist in "([a가(),]| & | with ){0,5}",
    ) {
        let song = song(&title, &artist);
        let plain = plain_name(&title, &song);
        let answers = Answers::of(&song);
        assert_eq!(answers.judge(&Typed::new(&plain)), Right);
        if plain.contains(char::is_alphanumeric) {
            assert_eq!(answers.judge(&Typed::new(&title)), Right);
        }
    }
}
