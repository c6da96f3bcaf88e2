package madang.bridge;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;

/** What a host can go without. Its names are here, and not in the library, since the library may be what failed. */
public enum Feature {
    /** Without this, nothing else works. */
    MADANG("마당 전체", "all of Madang"),
    /** A mod's server half. */
    GAMES("게임", "the games"),
    SCREENS("게임 화면", "game screens"),
    SIDEBAR("점수판", "the sidebar"),
    CLICKS("클릭 감지", "clicks"),
    PERMISSIONS("권한 모드 연동", "permission mods"),
    TYPED_ADDRESS("접속 주소 확인", "the address that players typed"),
    /** A mod's client half. */
    VIDEO("영상", "video");

    private final String korean;
    private final String english;

    Feature(String korean, String english) {
        this.korean = korean;
        this.english = english;
    }

    /** Plain lines of chat that say that these are off: one in Korean and one in English, or none for none. */
    public static List<String> notice(Set<Feature> off) {
        if (off.isEmpty()) {
            return List.of();
        }
        String korean = named(off).stream().map(feature -> feature.korean).collect(joining(", "));
        return List.of(
                "[마당] 꺼진 기능이 있어요: " + korean + ". 이유는 logs/latest.log에 적혀 있어요.",
                "[Madang] Turned off: " + inEnglish(off) + ". The reason is in logs/latest.log.");
    }

    static String inEnglish(Set<Feature> off) {
        return named(off).stream().map(feature -> feature.english).collect(joining(", "));
    }

    private static List<Feature> named(Set<Feature> off) {
        return off.contains(MADANG) ? List.of(MADANG) : off.stream().sorted().toList();
    }
}
