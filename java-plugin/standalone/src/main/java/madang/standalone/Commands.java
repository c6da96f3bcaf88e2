package madang.standalone;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import madang.standalone.scoreboard.ScoreboardCommand;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandSender;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.CommandExecutor;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.command.builder.suggestion.SuggestionEntry;
import net.minestom.server.entity.Player;

/** The server's commands. Each takes its whole line, since a client refuses Hangul in any narrower argument. */
final class Commands {
    static final int OPERATOR_LEVEL = 4;

    private Commands() {}

    /** The console counts as one. */
    static boolean isOperator(CommandSender sender) {
        return !(sender instanceof Player player) || player.getPermissionLevel() >= OPERATOR_LEVEL;
    }

    static void registerBuiltIn(ScoreboardCommand scoreboard) {
        register(
                "scoreboard",
                Commands::isOperator,
                (sender, line) -> scoreboard.run(sender, line).forEach(reply -> tell(sender, reply)),
                (_, line) -> scoreboard.complete(line));
        // Exiting waits for the tick, which is waiting for this command.
        register(
                "stop",
                Commands::isOperator,
                (_, _) -> Thread.ofPlatform().name("stop").start(() -> System.exit(0)),
                (_, _) -> List.of());
        MinecraftServer.getCommandManager().setUnknownCommandCallback(Commands::refuse);
    }

    /** Stands in for {@code /madang} when the library, which has every other text, could not start. */
    static void registerOffNotice() {
        Component off = Component.text(
                "마당이 꺼져 있어요. 이유는 서버 로그의 첫머리에 있어요. Madang is off. The start of the server's log says why.",
                NamedTextColor.RED);
        register("madang", _ -> true, (sender, _) -> tell(sender, off), (_, _) -> List.of());
    }

    /** Both {@code run} and {@code complete} get the label and its arguments, with no slash. */
    static void register(
            String label,
            Predicate<CommandSender> allowed,
            BiConsumer<CommandSender, String> run,
            BiFunction<CommandSender, String, List<String>> complete) {
        var arguments = ArgumentType.StringArray("…").setSuggestionCallback((sender, _, suggestion) -> {
            // Minestom marks an empty last word with a NUL.
            String line = suggestion.getInput().replace("\0", "");
            if (allowed.test(sender)) {
                complete.apply(sender, line).forEach(word -> suggestion.addEntry(new SuggestionEntry(word)));
            }
        });
        CommandExecutor executor = (sender, context) -> {
            if (allowed.test(sender)) {
                run.accept(sender, context.getInput());
            } else {
                refuse(sender, context.getInput());
            }
        };
        Command command = new Command(label);
        // With no line, Minestom is asking whether to list the command. A refusal here would be silent.
        command.setCondition((sender, line) -> line != null || allowed.test(sender));
        command.setDefaultExecutor(executor);
        command.addSyntax(executor, arguments);
        MinecraftServer.getCommandManager().register(command);
    }

    private static void refuse(CommandSender sender, String line) {
        Component unknown = Component.translatable("command.unknown.command", "No such command. Try: madang help");
        tell(sender, unknown.color(NamedTextColor.RED));
        if (sender instanceof Player) {
            tell(
                    sender,
                    Component.text(line, NamedTextColor.RED).append(Component.translatable("command.context.here")));
        }
    }

    static void tell(CommandSender sender, Component reply) {
        if (sender instanceof Player) {
            sender.sendMessage(reply);
        } else {
            Console.show(reply);
        }
    }
}
