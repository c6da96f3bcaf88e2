package madang.standalone.scoreboard;

import java.util.ArrayList;
import java.util.List;
import net.kyori.adventure.text.Component;

/** {@code /scoreboard players}. */
record ScoreCommands(Scoreboard scoreboard) {
    List<Component> set(Arguments arguments) throws Refusal {
        List<String> holders = arguments.holders();
        Objective objective = arguments.objective();
        int value = arguments.number(Integer.MIN_VALUE);
        holders.forEach(holder -> scoreboard.set(objective, holder, value));
        return List.of(
                holders.size() == 1
                        ? Reply.SET_ONE.with(objective.label(), holders.getFirst(), value)
                        : Reply.SET_MANY.with(objective.label(), holders.size(), value));
    }

    List<Component> add(Arguments arguments) throws Refusal {
        return change(arguments, 1, Reply.ADDED_ONE, Reply.ADDED_MANY);
    }

    List<Component> remove(Arguments arguments) throws Refusal {
        return change(arguments, -1, Reply.TAKEN_ONE, Reply.TAKEN_MANY);
    }

    List<Component> get(Arguments arguments) throws Refusal {
        String holder = arguments.holder();
        Objective objective = arguments.objective();
        Integer score = objective.score(holder);
        if (score == null) {
            throw Reply.UNSET.refusal(objective.name, holder);
        }
        return List.of(Reply.SCORE.with(holder, score, objective.label()));
    }

    List<Component> reset(Arguments arguments) throws Refusal {
        List<String> holders = arguments.holders();
        boolean one = holders.size() == 1;
        Object whose = one ? holders.getFirst() : holders.size();
        if (!arguments.hasMore()) {
            scoreboard
                    .objectives()
                    .forEach(objective -> holders.forEach(holder -> scoreboard.reset(objective, holder)));
            return List.of((one ? Reply.RESET_ALL_ONE : Reply.RESET_ALL_MANY).with(whose));
        }
        Objective objective = arguments.objective();
        holders.forEach(holder -> scoreboard.reset(objective, holder));
        return List.of((one ? Reply.RESET_ONE : Reply.RESET_MANY).with(objective.label(), whose));
    }

    List<Component> list(Arguments arguments) throws Refusal {
        if (arguments.hasMore()) {
            return scoresOf(arguments.holder());
        }
        var names = scoreboard.holders().stream().map(Component::text).toList();
        return List.of(
                names.isEmpty() ? Reply.NO_HOLDERS.with() : Reply.HOLDERS.with(names.size(), Reply.listOf(names)));
    }

    private List<Component> scoresOf(String holder) {
        List<Component> lines = new ArrayList<>();
        for (Objective objective : scoreboard.objectives()) {
            Integer score = objective.score(holder);
            if (score != null) {
                lines.add(Reply.SCORES_ENTRY.with(objective.label(), score));
            }
        }
        lines.addFirst(lines.isEmpty() ? Reply.NO_SCORES.with(holder) : Reply.SCORES.with(holder, lines.size()));
        return lines;
    }

    private List<Component> change(Arguments arguments, int sign, Reply one, Reply many) throws Refusal {
        List<String> holders = arguments.holders();
        Objective objective = arguments.objective();
        int amount = arguments.number(0);
        int now = 0;
        for (String holder : holders) {
            // An overflow wraps around, as in vanilla.
            now = objective.scores.getOrDefault(holder, 0) + sign * amount;
            scoreboard.set(objective, holder, now);
        }
        return List.of(
                holders.size() == 1
                        ? one.with(amount, objective.label(), holders.getFirst(), now)
                        : many.with(amount, objective.label(), holders.size()));
    }
}
