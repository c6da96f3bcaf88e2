package madang.standalone.access;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The contents of one list's file. It is immutable, and a change keeps the other lines as their author wrote them. */
public final class PlayerList {
    private static final Pattern SWITCH = Pattern.compile("(?i)whitelist *= *(on|off) *(?:#.*)?");
    private static final Pattern ENTRY =
            Pattern.compile("(?:(?<name>%s)(?: +|$|(?=[:#])))?(?<id>%s)? *+(?::(?<reason>.*)|#.*)?"
                    .formatted(Identity.NAME, Identity.ID));

    private final List<Line> lines;

    private PlayerList(List<Line> lines) {
        this.lines = lines;
    }

    /** {@code file} is only for the messages. */
    static PlayerList parse(ListKind kind, String text, Object file) throws AccessException {
        List<Line> lines = new ArrayList<>();
        for (String written : text.lines().toList()) {
            int number = lines.size() + 1;
            lines.add(read(kind, written)
                    .orElseThrow(() -> Message.BAD_LINE.refusal(file, number, Excerpt.of(written, 60))));
        }
        // A file that has lost this line must not be taken for a whitelist that is off.
        if (kind == ListKind.WHITELIST
                && lines.stream().filter(Switch.class::isInstance).count() != 1) {
            throw Message.NO_SWITCH.refusal(file);
        }
        return new PlayerList(List.copyOf(lines));
    }

    public List<Identity> players() {
        return entries().map(Entry::player).toList();
    }

    public boolean has(Identity player) {
        return reasonFor(player).isPresent();
    }

    /** Of the whitelist. */
    public boolean isOn() {
        return lines.stream().anyMatch(line -> line instanceof Switch found && found.on);
    }

    public PlayerList turned(boolean on) {
        return map(line -> line instanceof Switch ? new Switch("whitelist = " + (on ? "on" : "off"), on) : line);
    }

    public PlayerList with(Identity player, String reason) {
        return new PlayerList(Stream.concat(lines.stream(), Stream.of(Entry.of(player, Excerpt.of(reason, 256))))
                .toList());
    }

    public PlayerList without(Identity player) {
        return new PlayerList(lines.stream()
                .filter(line -> !(line instanceof Entry entry && entry.player.is(player)))
                .toList());
    }

    /** The reason, which may be empty, if the player is listed. */
    Optional<String> reasonFor(Identity player) {
        return entries().filter(entry -> entry.player.is(player)).findFirst().map(Entry::reason);
    }

    /** With the id and the present name of a player who has signed in, wherever they are listed. */
    PlayerList updated(Identity player) {
        return map(line -> line instanceof Entry entry && entry.player.is(player) && !entry.player.equals(player)
                ? entry.naming(player)
                : line);
    }

    String text() {
        return lines.stream().map(line -> line.written() + "\n").collect(joining());
    }

    private static Optional<Line> read(ListKind kind, String written) {
        // Pasted text brings other spaces, invisible marks and decomposed Hangul with it.
        String line = Normalizer.normalize(written, Normalizer.Form.NFC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("\\h", " ")
                .strip();
        if (line.isEmpty() || line.startsWith("#")) {
            return Optional.of(new Comment(written));
        }
        Matcher onOrOff = SWITCH.matcher(line);
        if (kind == ListKind.WHITELIST && onOrOff.matches()) {
            return Optional.of(new Switch(written, onOrOff.group(1).equalsIgnoreCase("on")));
        }
        Matcher entry = ENTRY.matcher(line);
        if (!entry.matches() || line.startsWith(":")) {
            return Optional.empty();
        }
        String id = entry.group("id");
        Identity player = new Identity(
                Objects.requireNonNullElse(entry.group("name"), ""), id == null ? null : UUID.fromString(id));
        String reason = Objects.requireNonNullElse(entry.group("reason"), "");
        return Optional.of(new Entry(written, player, reason.strip()));
    }

    private Stream<Entry> entries() {
        return lines.stream().filter(Entry.class::isInstance).map(Entry.class::cast);
    }

    private PlayerList map(UnaryOperator<Line> change) {
        return new PlayerList(lines.stream().map(change).toList());
    }

    private sealed interface Line {
        String written();
    }

    private record Comment(String written) implements Line {}

    private record Switch(String written, boolean on) implements Line {}

    private record Entry(String written, Identity player, String reason) implements Line {
        private static final Pattern REMARK = Pattern.compile("\\h?[:#].*");

        static Entry of(Identity player, String reason) {
            return new Entry(write(player) + (reason.isEmpty() ? "" : ": " + reason), player, reason);
        }

        /** Its reason or comment stays. */
        Entry naming(Identity other) {
            Matcher remark = REMARK.matcher(written);
            return new Entry(write(other) + (remark.find() ? remark.group() : ""), other, reason);
        }

        private static String write(Identity player) {
            return (player.name() + " " + Objects.toString(player.id(), "")).strip();
        }
    }
}
