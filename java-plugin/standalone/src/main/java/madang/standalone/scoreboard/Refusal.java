package madang.standalone.scoreboard;

import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;

/** Ends a command that cannot be carried out, before it has changed anything. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    final transient Component reply;

    Refusal(Component reply) {
        this.reply = reply.color(NamedTextColor.RED);
    }
}
