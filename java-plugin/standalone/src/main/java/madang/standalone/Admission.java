package madang.standalone;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Optional;
import java.util.SequencedMap;
import madang.standalone.access.Access;
import madang.standalone.access.AccessException;
import madang.standalone.access.Identity;
import madang.standalone.access.Message;
import madang.standalone.access.Notice;
import net.kyori.adventure.text.Component;
import net.minestom.server.Auth;
import net.minestom.server.command.CommandSender;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.network.player.GameProfile;

/** Holds Minestom's logins and players to the lists. */
final class Admission {
    private static final int MOST_REMEMBERED = 1000;

    private final Access access;
    private final boolean signsIn;
    /** The latest logins by name in lower case, so that a ban of someone who has just left has their id. */
    private final SequencedMap<String, Identity> recent = new LinkedHashMap<>();

    Admission(Options options) throws StartException {
        signsIn = !(options.auth() instanceof Auth.Offline);
        try {
            access = new Access(options.dir(), options::isOperator, notice -> Console.LOG.warn(notice.english()));
        } catch (AccessException e) {
            throw new StartException(e.notice().english() + " " + e.notice().korean());
        }
    }

    /** In the reader's language. The console's is English. */
    static Component say(Notice notice, CommandSender reader) {
        boolean isKorean = reader instanceof Player player
                && player.getSettings().locale().getLanguage().equals("ko");
        return Component.text(isKorean ? notice.korean() : notice.english());
    }

    Access access() {
        return access;
    }

    /** Without sign-in an id is made from the name, so it says no more, and would be wrong under {@code --public}. */
    Identity identify(GameProfile profile) {
        return new Identity(profile.name(), signsIn ? profile.uuid() : null);
    }

    Identity identify(Player player) {
        return identify(new GameProfile(player.getUuid(), player.getUsername()));
    }

    boolean isOperator(GameProfile profile) {
        return access.isOperator(identify(profile));
    }

    /** With the id of whoever last logged in under that name, if anyone has since the start. */
    synchronized Identity resolve(Identity typed) {
        return typed.id() == null ? recent.getOrDefault(key(typed), typed) : typed;
    }

    /** Runs on the login's own thread, which may wait for the disk. */
    void check(AsyncPlayerPreLoginEvent event) {
        if (!event.getConnection().isOnline()) {
            return;
        }
        Identity player = identify(event.getGameProfile());
        remember(player);
        access.reload();
        access.recognise(player);
        access.refusal(player).ifPresent(why -> event.getConnection().kick(Component.text(why.both())));
    }

    /** Sends a banned player away, and gives any other the rights that the lists give them. */
    synchronized void enforce(Player player) {
        Identity identity = identify(player);
        Optional<Notice> ban = access.ban(identity);
        if (ban.isPresent() && player.isOnline()) {
            player.kick(say(ban.get(), player));
        }
        boolean isOperator = access.isOperator(identity);
        if (!player.isOnline() || isOperator == Commands.isOperator(player)) {
            return;
        }
        player.setPermissionLevel(isOperator ? Commands.OPERATOR_LEVEL : 0);
        if (Door.hasEntered(player)) {
            player.refreshCommands();
            player.sendMessage(say((isOperator ? Message.NOW_OPERATOR : Message.NO_LONGER_OPERATOR).with(), player));
        }
    }

    private synchronized void remember(Identity player) {
        recent.putLast(key(player), player);
        if (recent.size() > MOST_REMEMBERED) {
            recent.pollFirstEntry();
        }
    }

    private static String key(Identity player) {
        return player.name().toLowerCase(Locale.ROOT);
    }
}
