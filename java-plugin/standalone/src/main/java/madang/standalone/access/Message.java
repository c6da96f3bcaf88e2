package madang.standalone.access;

import java.util.Arrays;
import java.util.function.Function;

/** The texts about access. They are not the library's, since they must work while Madang is off. */
public enum Message {
    BANNED("이 서버에서 차단되었어요.", "You are banned from this server."),
    KICKED("관리자가 서버에서 내보냈어요.", "An operator has removed you from the server."),
    WITH_REASON("%s 사유: %s", "%s Reason: %s"),
    NOT_WHITELISTED(
            "화이트리스트에 있는 사람만 들어올 수 있어요. 관리자에게 등록을 부탁해 주세요.",
            "Only players on the whitelist may join. Ask an operator to add you."),
    CLOSED(
            "서버의 접속 명단을 읽을 수 없어서 지금은 들어올 수 없어요. 관리자에게 알려 주세요.",
            "Nobody can join until the server's list of players is mended. Please tell an operator."),
    NOW_OPERATOR("이제 OP예요.", "You are now an operator."),
    NO_LONGER_OPERATOR("이제 OP가 아니에요.", "You are no longer an operator."),

    DID_KICK("%s 님을 내보냈어요.", "Kicked %s."),
    DID_BAN("%s 님을 차단했어요.", "Banned %s."),
    DID_PARDON("%s 님의 차단을 풀었어요.", "Pardoned %s."),
    DID_OP("%s 님에게 OP를 줬어요.", "Made %s an operator."),
    DID_DEOP("%s 님의 OP를 해제했어요.", "%s is no longer an operator."),
    DID_ADD("%s 님을 화이트리스트에 넣었어요.", "Added %s to the whitelist."),
    DID_REMOVE("%s 님을 화이트리스트에서 뺐어요.", "Removed %s from the whitelist."),
    TURNED_ON(
            "화이트리스트를 켰어요. 지금 있는 사람은 그대로 남지만, 명단에 없으면 다시 들어올 수 없어요.",
            "The whitelist is on. Those who are here may stay, but cannot come back unless they are on it."),
    TURNED_OFF("화이트리스트를 껐어요.", "The whitelist is off."),
    WHITELIST_ON("화이트리스트(켜짐) %s명: %s", "The whitelist is on, with %s: %s"),
    WHITELIST_OFF("화이트리스트(꺼짐) %s명: %s", "The whitelist is off, with %s: %s"),
    BAN_LIST("차단된 사람 %s명: %s", "Banned (%s): %s"),

    USAGE("이렇게 입력해 주세요: %s", "Write it like this: %s"),
    BAD_NAME("닉네임이나 UUID 하나를 써 주세요: %s", "That is not a player's name or id: %s"),
    NOT_HERE("%s 님은 접속해 있지 않아요.", "%s is not online."),
    ALREADY_BANNED("%s 님은 이미 차단되어 있어요.", "%s is already banned."),
    NOT_BANNED("%s 님은 차단되어 있지 않아요.", "%s is not banned."),
    ALREADY_OPERATOR("%s 님은 이미 OP예요.", "%s is already an operator."),
    NOT_OPERATOR("%s 님은 OP가 아니에요.", "%s is not an operator."),
    OPERATOR_BY_FLAG(
            "%s 님은 --op 옵션으로 지정되어 있어서 계속 OP예요. 그 옵션을 빼고 서버를 다시 켜 주세요.",
            "%s stays an operator because --op names them. Restart the server without that flag."),
    ALREADY_LISTED("%s 님은 이미 화이트리스트에 있어요.", "%s is already on the whitelist."),
    NOT_LISTED("%s 님은 화이트리스트에 없어요.", "%s is not on the whitelist."),

    BAD_LINE(
            "%s의 %s번째 줄을 읽을 수 없어요: “%s”. 한 줄에 한 명씩 ‘닉네임’이나 ‘닉네임: 사유’로 써 주세요.",
            "%s, line %s: cannot read \"%s\". Write one player a line, as NAME or NAME: REASON."),
    NO_SWITCH(
            "%s에는 ‘whitelist = on’이나 ‘whitelist = off’ 줄이 딱 하나 있어야 해요.",
            "%s needs exactly one line that says \"whitelist = on\" or \"whitelist = off\"."),
    NOT_TEXT("%s 파일이 UTF-8 텍스트가 아니에요. UTF-8로 다시 저장해 주세요.", "%s is not UTF-8 text. Save it again as UTF-8."),
    TOO_LARGE("%s 파일은 1MB를 넘을 수 없어요.", "%s may not be larger than 1 MB."),
    GONE(
            "%s 파일이 없어졌어요. 되돌려 놓거나, 명단 없이 쓰려면 서버를 다시 켜 주세요.",
            "%s has gone. Put it back, or restart the server to do without it."),
    UNREADABLE("%s 파일을 읽을 수 없어요: %s", "%s cannot be read: %s"),
    UNWRITABLE("%s 파일을 저장할 수 없어서 아무것도 바꾸지 않았어요: %s", "%s cannot be saved, so nothing has changed: %s"),
    UNTIL_MENDED("%s 고칠 때까지 OP만 들어올 수 있어요.", "%s Until it is mended, only operators can join.");

    private final String korean;
    private final String english;

    Message(String korean, String english) {
        this.korean = korean;
        this.english = english;
    }

    /** An argument may be a {@link Notice} itself. */
    public Notice with(Object... arguments) {
        return new Notice(fill(korean, arguments, Notice::korean), fill(english, arguments, Notice::english));
    }

    /** Followed by the reason, if there is one. */
    public Notice because(String reason) {
        return reason.isEmpty() ? with() : WITH_REASON.with(with(), Excerpt.of(reason, 256));
    }

    /** As the reason why a command or a file is refused. */
    public AccessException refusal(Object... arguments) {
        return new AccessException(with(arguments));
    }

    private static String fill(String pattern, Object[] arguments, Function<Notice, String> language) {
        return pattern.formatted(Arrays.stream(arguments)
                .map(argument -> argument instanceof Notice notice ? language.apply(notice) : argument)
                .toArray());
    }
}
