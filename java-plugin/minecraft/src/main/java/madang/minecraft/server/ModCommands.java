package madang.minecraft.server;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import madang.bridge.Declarations;
import madang.bridge.LogLevel;
import madang.minecraft.ModLog;
import net.minecraft.commands.CommandSourceStack;

/** Madang's labels in Brigadier's tree. Each takes the rest of the line whole, since a plain word cannot be Hangul. */
record ModCommands(List<Declarations.Command> declared, Supplier<Optional<ModServer>> running) {
    private static final String REST = "arguments";

    void register(CommandDispatcher<CommandSourceStack> dispatcher) {
        for (Declarations.Command command : declared) {
            String label = command.name();
            // Brigadier would merge two commands of one name, and break both.
            if (dispatcher.findNode(List.of(label)) != null) {
                label = "madang:" + label;
                ModLog.log(LogLevel.WARN, "Another mod owns /" + command.name() + ". Madang's is /" + label + ".");
            }
            dispatcher.register(tree(label, command.name()));
        }
    }

    private LiteralArgumentBuilder<CommandSourceStack> tree(String label, String name) {
        return LiteralArgumentBuilder.<CommandSourceStack>literal(label)
                .executes(context -> run(context, name))
                .then(RequiredArgumentBuilder.<CommandSourceStack, String>argument(
                                REST, StringArgumentType.greedyString())
                        .suggests((context, builder) -> suggest(context, name, builder))
                        .executes(context -> run(context, name + " " + context.getArgument(REST, String.class))));
    }

    private int run(CommandContext<CommandSourceStack> context, String line) {
        Optional<ModServer> server = running.get();
        server.ifPresent(found -> found.command(context.getSource(), line));
        return server.isPresent() ? 1 : 0;
    }

    private CompletableFuture<Suggestions> suggest(
            CommandContext<CommandSourceStack> context, String name, SuggestionsBuilder rest) {
        SuggestionsBuilder lastWord = rest.createOffset(rest.getInput().lastIndexOf(' ') + 1);
        running.get()
                .map(server -> server.complete(context.getSource(), name + " " + rest.getRemaining()))
                .orElse(List.of())
                .forEach(lastWord::suggest);
        return lastWord.buildFuture();
    }
}
