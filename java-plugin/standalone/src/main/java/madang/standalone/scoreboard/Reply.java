package madang.standalone.scoreboard;

import java.util.Arrays;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.JoinConfiguration;

/**
 * Vanilla's replies, which each client shows in its own language. The keys and the order of their arguments are those
 * of PrismarineJS's minecraft-data for 26.1. The wording beside each is for the console.
 */
enum Reply {
    BRACKETS("chat.square_brackets", "[%s]"),

    CREATED("commands.scoreboard.objectives.add.success", "Created %s"),
    REMOVED("commands.scoreboard.objectives.remove.success", "Removed %s"),
    OBJECTIVES("commands.scoreboard.objectives.list.success", "Objectives (%s): %s"),
    NO_OBJECTIVES("commands.scoreboard.objectives.list.empty", "No objectives"),
    DISPLAYED("commands.scoreboard.objectives.display.set", "%s now shows %s"),
    DISPLAY_CLEARED("commands.scoreboard.objectives.display.cleared", "%s now shows nothing"),

    SCORE("commands.scoreboard.players.get.success", "%s has %s %s"),
    SET_ONE("commands.scoreboard.players.set.success.single", "%s of %s is now %s"),
    SET_MANY("commands.scoreboard.players.set.success.multiple", "%s of %s holders is now %s"),
    ADDED_ONE("commands.scoreboard.players.add.success.single", "+%s: %s of %s is now %s"),
    ADDED_MANY("commands.scoreboard.players.add.success.multiple", "+%s: %s of %s holders"),
    TAKEN_ONE("commands.scoreboard.players.remove.success.single", "-%s: %s of %s is now %s"),
    TAKEN_MANY("commands.scoreboard.players.remove.success.multiple", "-%s: %s of %s holders"),
    RESET_ONE("commands.scoreboard.players.reset.specific.single", "Cleared %s of %s"),
    RESET_MANY("commands.scoreboard.players.reset.specific.multiple", "Cleared %s of %s holders"),
    RESET_ALL_ONE("commands.scoreboard.players.reset.all.single", "Cleared every score of %s"),
    RESET_ALL_MANY("commands.scoreboard.players.reset.all.multiple", "Cleared every score of %s holders"),
    HOLDERS("commands.scoreboard.players.list.success", "Holders (%s): %s"),
    NO_HOLDERS("commands.scoreboard.players.list.empty", "Nobody has a score"),
    SCORES("commands.scoreboard.players.list.entity.success", "Scores of %s (%s):"),
    SCORES_ENTRY("commands.scoreboard.players.list.entity.entry", "%s: %s"),
    NO_SCORES("commands.scoreboard.players.list.entity.empty", "%s has no scores"),

    NAME_TAKEN("commands.scoreboard.objectives.add.duplicate", "That name is taken"),
    ALREADY_EMPTY("commands.scoreboard.objectives.display.alreadyEmpty", "That slot already shows nothing"),
    ALREADY_DISPLAYED("commands.scoreboard.objectives.display.alreadySet", "That slot already shows it"),
    UNSET("commands.scoreboard.players.get.null", "%s has no score for %s"),
    UNKNOWN_OBJECTIVE("arguments.objective.notFound", "No objective is named '%s'"),
    UNKNOWN_CRITERION("argument.criteria.invalid", "'%s' is no criterion here: use dummy"),
    UNKNOWN_SLOT("argument.scoreboardDisplaySlot.invalid", "'%s' is no slot: use list, sidebar or below_name"),
    UNKNOWN_SELECTOR("argument.entity.selector.unknown", "'%s' is no selector here: use @a, @s or *"),
    NOBODY("argument.scoreHolder.empty", "That names nobody"),
    TOO_MANY("argument.entity.toomany", "That may name more than one holder"),
    BAD_NAME("command.expected.separator", "A name takes only A-Z, a-z, 0-9 and _ . + -"),
    BAD_TITLE("argument.component.invalid", "Not a text component: %s"),
    BAD_NUMBER("parsing.int.invalid", "'%s' is not a whole number"),
    TOO_LOW("argument.integer.low", "The least allowed is %s, not %s"),
    INCOMPLETE("command.unknown.command", "That command is incomplete"),
    UNEXPECTED("command.unknown.argument", "That command has a word that does not belong");

    private final String key;
    private final String fallback;

    Reply(String key, String fallback) {
        this.key = key;
        this.fallback = fallback;
    }

    static Component listOf(List<? extends Component> items) {
        return Component.join(JoinConfiguration.commas(true), items);
    }

    Component with(Object... arguments) {
        List<Component> components = Arrays.stream(arguments)
                .map(argument -> argument instanceof Component given ? given : Component.text(argument.toString()))
                .toList();
        return Component.translatable(key, fallback, components);
    }

    Refusal refusal(Object... arguments) {
        return new Refusal(with(arguments));
    }
}
