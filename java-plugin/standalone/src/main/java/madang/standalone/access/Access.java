package madang.standalone.access;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The lists as they were last read, and the decisions that follow from them. The synchronized methods wait for the
 * disk, so the tick calls only the others.
 */
public final class Access {
    private final Map<ListKind, ListFile> files = new EnumMap<>(ListKind.class);
    private final Map<ListKind, PlayerList> lists = new ConcurrentHashMap<>();
    /** The files that cannot be read at present. What they last said stays in force. */
    private final Map<ListKind, Notice> faults = new ConcurrentHashMap<>();

    private final Predicate<String> isOperatorByFlag;
    private final Consumer<Notice> warn;

    /** Throws if a file cannot be read, since going on without it could let in whoever it keeps out. */
    public Access(Path folder, Predicate<String> isOperatorByFlag, Consumer<Notice> warn) throws AccessException {
        this.isOperatorByFlag = isOperatorByFlag;
        this.warn = warn;
        for (ListKind kind : ListKind.values()) {
            ListFile file = new ListFile(folder, kind);
            files.put(kind, file);
            lists.put(kind, file.read());
        }
    }

    public PlayerList list(ListKind kind) {
        return Objects.requireNonNull(lists.get(kind));
    }

    public boolean isOperator(Identity player) {
        return isOperatorByFlag(player) || list(ListKind.OPERATORS).has(player);
    }

    public boolean isOperatorByFlag(Identity player) {
        return isOperatorByFlag.test(player.name());
    }

    /** What a banned player is told. */
    public Optional<Notice> ban(Identity player) {
        return list(ListKind.BANS).reasonFor(player).map(Message.BANNED::because);
    }

    /** Why a player may not join. Operators need not be on the whitelist, but can be banned. */
    public Optional<Notice> refusal(Identity player) {
        Optional<Notice> ban = ban(player);
        if (ban.isPresent() || isOperator(player)) {
            return ban;
        }
        if (!faults.isEmpty()) {
            return Optional.of(Message.CLOSED.with());
        }
        PlayerList whitelist = list(ListKind.WHITELIST);
        return whitelist.isOn() && !whitelist.has(player)
                ? Optional.of(Message.NOT_WHITELISTED.with())
                : Optional.empty();
    }

    /** Takes in edits made by hand. */
    public synchronized void reload() {
        for (ListKind kind : ListKind.values()) {
            try {
                lists.put(kind, file(kind).read());
                faults.remove(kind);
            } catch (AccessException e) {
                if (!e.notice().equals(faults.put(kind, e.notice()))) {
                    warn.accept(Message.UNTIL_MENDED.with(e.notice()));
                }
            }
        }
    }

    /** Ties the lines that name a signed-in player to their id, so that they outlast a change of name. */
    public synchronized void recognise(Identity player) {
        for (ListKind kind : ListKind.values()) {
            try {
                if (player.id() != null
                        && !faults.containsKey(kind)
                        && list(kind).has(player)) {
                    change(kind, list -> list.updated(player));
                }
            } catch (AccessException e) {
                warn.accept(e.notice());
            }
        }
    }

    /** A list as its file has it now. */
    public synchronized PlayerList read(ListKind kind) throws AccessException {
        reload();
        Notice fault = faults.get(kind);
        if (fault != null) {
            throw new AccessException(fault);
        }
        return list(kind);
    }

    /** Says whether that made a difference. A change counts once it is saved, and a damaged file is never replaced. */
    public synchronized boolean change(ListKind kind, UnaryOperator<PlayerList> change) throws AccessException {
        PlayerList before = read(kind);
        PlayerList after = change.apply(before);
        if (after.text().equals(before.text())) {
            return false;
        }
        file(kind).write(after);
        lists.put(kind, after);
        return true;
    }

    private ListFile file(ListKind kind) {
        return Objects.requireNonNull(files.get(kind));
    }
}
