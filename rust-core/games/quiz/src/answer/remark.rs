//! Telling a remark about a recording, such as `feat. 가나` or `2011 Remaster`, from a name.

use crate::keys::script;

/// A guest's or a producer's name follows.
const CREDITS: &str = "feat ft featuring prod 피처링 피쳐링";
/// So it does after these pairs; or else they describe a video.
const CREDIT_PAIRS: [(&str, &str); 3] = [
    ("produced", "by"),
    ("narr", "by"),
    ("official", "mv m music video audio lyric lyrics"),
];
/// These make a remark wherever they stand.
const ANYWHERE: &str = "feat ft featuring prod produced narr vs ver version remix remixed rmx \
    remaster remastered remastering inst instrumental acoustic unplugged acapella cappella karaoke \
    ost soundtrack mv official bonus edition reprise recorded recording explicit vol";
/// The same, in languages that join them to the word before.
const SUFFIXES: &str = "삽입곡 주제곡 주제가 수록곡 선정곡 테마곡 열창곡 엔딩곡 광고음악 배경음악 원곡 원곡가수 버전 리믹스 리마스터 \
    리마스터링 피처링 피쳐링 어쿠스틱 뮤직비디오 主題歌 挿入歌 バージョン リミックス リマスター カラオケ テーマ \
    主題曲 主题曲 插曲 伴奏 合作演出 版";
/// These make one as its first word, unless [`AFTER_IN_A_NAME`] follows.
const FIRST: &str = "with w from by part pt vocal vocals vo cv sung song duet cover theme music \
    original originally opening 드라마 영화 웹툰 보컬 듀엣 작곡 원곡자";
/// These make one as its last word, unless [`BEFORE_IN_A_NAME`] comes before.
const LAST: &str = "live mix edit cut dub demo take session sessions solo duet cover theme track \
    video audio remake 라이브 테마 솔로 듀엣 커버 트랙 반주 ライブ";
/// `With You`, `Part of Me`, `Song for You`
const AFTER_IN_A_NAME: &str = "you me us my your of for now is";
/// `Reason to Live`
const BEFORE_IN_A_NAME: &str = "to i we you";
/// `Live at Wembley`
const AFTER_LIVE: &str = "at in from on clip";
/// These make one if it has no other words.
const ALONE: &str = "album single radio studio original extended deluxe special hidden title \
    main full short long clean edited mono stereo intro outro interlude skit sped speed up slowed \
    down reverb nightcore stripped piano guitar band orchestra orchestral korean english japanese \
    chinese kor eng jpn kr en jp lyric lyrics visualizer performance hd hq k m v mr cd only tv \
    size topic i ii iii iv 가사 한국어 영어 일본어 중국어";

/// Whether what a title adds in brackets or after a dash is a remark. A bare number is one.
pub(crate) fn is_remark(added: &str) -> bool {
    let words: Vec<_> = words(added).into_iter().map(|(_, word)| word).collect();
    let has_suffix = |word: &str| SUFFIXES.split(' ').any(|suffix| word.ends_with(suffix));
    let opens_as_one = match &words[..] {
        [first, next, ..] if first == "live" => is_in(AFTER_LIVE, next),
        [first, next, ..] => is_in(FIRST, first) && !is_in(AFTER_IN_A_NAME, next),
        [only] => is_in(FIRST, only) && added.contains(char::is_numeric),
        [] => true,
    };
    let ends_as_one = match &words[..] {
        [.., before, _] if is_in(BEFORE_IN_A_NAME, before) => false,
        [.., last] => is_in(LAST, last),
        [] => true,
    };
    opens_as_one
        || ends_as_one
        || words.iter().any(|it| is_in(ANYWHERE, it) || has_suffix(it))
        || words.iter().all(|word| is_in(ALONE, word))
}

/// The byte at which a credit begins that needs no brackets, as in `Blue Moon ft. Somebody`.
pub(super) fn credit_in(text: &str) -> Option<usize> {
    let words = words(text);
    for (index, (at, word)) in words.iter().enumerate() {
        let next = words.get(index + 1).map_or("", |(_, next)| next);
        // `No Mean Feat` and `A Feat of Clay` credit nobody, but `feat. 2000` does.
        let has_guest =
            next != "of" && (!next.is_empty() || text[*at..].contains(char::is_numeric));
        let is_pair = |(first, seconds): &(&str, &str)| word == first && is_in(seconds, next);
        let is_own_word = !text[..*at].ends_with(|c: char| c.is_ascii_alphanumeric());
        if is_own_word && ((is_in(CREDITS, word) && has_guest) || CREDIT_PAIRS.iter().any(is_pair))
        {
            return Some(*at);
        }
    }
    None
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Each run of letters of one script, in lower case, and the byte at which it begins.
fn words(text: &str) -> Vec<(usize, String)> {
    let mut words: Vec<(usize, String)> = Vec::new();
    let mut last_script = None;
    for (at, c) in text.char_indices() {
        let script = script(c);
        match words.last_mut() {
            _ if script.is_none() => {}
            Some((_, word)) if script == last_script => word.extend(c.to_lowercase()),
            _ => words.push((at, c.to_lowercase().collect())),
        }
        last_script = script;
    }
    words
}
