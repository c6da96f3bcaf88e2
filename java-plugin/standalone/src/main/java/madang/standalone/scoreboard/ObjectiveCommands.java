package madang.standalone.scoreboard;

import java.util.List;
import net.kyori.adventure.text.Component;

/** {@code /scoreboard objectives}. */
record ObjectiveCommands(Scoreboard scoreboard) {
    /** Those that the game itself never writes to. */
    static final List<String> CRITERIA = List.of("dummy", "trigger");

    List<Component> add(Arguments arguments) throws Refusal {
        String name = arguments.newName();
        String criterion = arguments.word();
        if (!CRITERIA.contains(criterion)) {
            throw Reply.UNKNOWN_CRITERION.refusal(criterion);
        }
        Objective objective = new Objective(name, arguments.hasMore() ? arguments.title() : Component.text(name));
        if (!scoreboard.add(objective)) {
            throw Reply.NAME_TAKEN.refusal();
        }
        return List.of(Reply.CREATED.with(objective.label()));
    }

    List<Component> remove(Arguments arguments) throws Refusal {
        Objective objective = arguments.objective();
        scoreboard.remove(objective);
        return List.of(Reply.REMOVED.with(objective.label()));
    }

    List<Component> list() {
        List<Component> labels =
                scoreboard.objectives().stream().map(Objective::label).toList();
        return List.of(
                labels.isEmpty()
                        ? Reply.NO_OBJECTIVES.with()
                        : Reply.OBJECTIVES.with(labels.size(), Reply.listOf(labels)));
    }

    List<Component> display(Arguments arguments) throws Refusal {
        Slot slot = arguments.slot();
        Objective objective = arguments.hasMore() ? arguments.objective() : null;
        if (!scoreboard.display(slot, objective)) {
            throw (objective == null ? Reply.ALREADY_EMPTY : Reply.ALREADY_DISPLAYED).refusal();
        }
        return List.of(
                objective == null ? Reply.DISPLAY_CLEARED.with(slot) : Reply.DISPLAYED.with(slot, objective.title));
    }
}
