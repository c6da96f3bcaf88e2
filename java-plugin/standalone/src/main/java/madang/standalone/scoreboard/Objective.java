package madang.standalone.scoreboard;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** One column of scores. They change through {@link Scoreboard}, which keeps the players' screens in step. */
public final class Objective {
    final String name;
    final Component title;
    final Map<String, Integer> scores = new ConcurrentHashMap<>();

    Objective(String name, Component title) {
        this.name = name;
        this.title = title;
    }

    /** The holder's score, if they have one. */
    public @Nullable Integer score(String holder) {
        return scores.get(holder);
    }

    /** How a reply names it. */
    Component label() {
        return Reply.BRACKETS.with(title.hoverEvent(Component.text(name)));
    }
}
