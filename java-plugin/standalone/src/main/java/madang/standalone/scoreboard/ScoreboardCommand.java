package madang.standalone.scoreboard;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.minestom.server.command.CommandSender;

/** {@code /scoreboard}: finds the subcommand that a line names, and completes unfinished lines. */
public final class ScoreboardCommand {
    private final Scoreboard scoreboard;
    private final List<Form> forms;

    public ScoreboardCommand(Scoreboard scoreboard) {
        this.scoreboard = scoreboard;
        ObjectiveCommands objectives = new ObjectiveCommands(scoreboard);
        ScoreCommands scores = new ScoreCommands(scoreboard);
        forms = List.of(
                new Form("objectives add NAME CRITERION TITLE", objectives::add),
                new Form("objectives remove OBJECTIVE", objectives::remove),
                new Form("objectives list", _ -> objectives.list()),
                new Form("objectives setdisplay SLOT OBJECTIVE", objectives::display),
                new Form("players set HOLDER OBJECTIVE NUMBER", scores::set),
                new Form("players add HOLDER OBJECTIVE NUMBER", scores::add),
                new Form("players remove HOLDER OBJECTIVE NUMBER", scores::remove),
                new Form("players get HOLDER OBJECTIVE", scores::get),
                new Form("players reset HOLDER OBJECTIVE", scores::reset),
                new Form("players list HOLDER", scores::list));
    }

    /** Carries out {@code line}, which begins with the label, and returns the lines of the reply. */
    public List<Component> run(CommandSender sender, String line) {
        List<String> words = wordsAfterLabel(line.strip());
        try {
            Form form = forms.stream()
                    .filter(candidate -> words.size() >= 2 && candidate.takes(words))
                    .findFirst()
                    .orElseThrow(() -> (words.size() < 2 ? Reply.INCOMPLETE : Reply.UNEXPECTED).refusal());
            String[] labelGroupVerbAndRest = line.strip().split(" +", 4);
            return form.action.run(new Arguments(scoreboard, sender, words.size() > 2 ? labelGroupVerbAndRest[3] : ""));
        } catch (Refusal refusal) {
            return List.of(refusal.reply);
        }
    }

    /** What the last word of {@code line} could become. */
    public List<String> complete(String line) {
        List<String> words = wordsAfterLabel(line);
        if (words.isEmpty()) {
            return List.of();
        }
        int last = words.size() - 1;
        return forms.stream()
                .filter(form -> last < form.syntax.size() && form.takes(words.subList(0, last)))
                .flatMap(form -> choices(form.syntax.get(last)))
                .filter(choice -> choice.toLowerCase(Locale.ROOT)
                        .startsWith(words.getLast().toLowerCase(Locale.ROOT)))
                .distinct()
                .toList();
    }

    private Stream<String> choices(String place) {
        return switch (place) {
            case "OBJECTIVE" -> scoreboard.objectives().stream().map(objective -> objective.name);
            case "HOLDER" -> Stream.concat(Arguments.onlineNames().stream(), scoreboard.holders().stream());
            case "SLOT" -> Arrays.stream(Slot.values()).map(Slot::toString);
            case "CRITERION" -> ObjectiveCommands.CRITERIA.stream();
            case "NAME", "TITLE", "NUMBER" -> Stream.empty();
            default -> Stream.of(place);
        };
    }

    private static List<String> wordsAfterLabel(String line) {
        return Arrays.stream(line.split(" +", -1)).skip(1).toList();
    }

    private interface Action {
        List<Component> run(Arguments arguments) throws Refusal;
    }

    /** Two literal words, then places in capitals. */
    private record Form(List<String> syntax, Action action) {
        Form(String syntax, Action action) {
            this(List.of(syntax.split(" ", -1)), action);
        }

        /** Whether the words are this form or its beginning. Only a title may hold spaces. */
        boolean takes(List<String> words) {
            int literals = Math.min(2, words.size());
            return syntax.subList(0, literals).equals(words.subList(0, literals))
                    && (words.size() <= syntax.size() || syntax.contains("TITLE"));
        }
    }
}
