package com.mojang.brigadier;

import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import com.mojang.brigadier.tree.CommandNode;
import com.mojang.brigadier.tree.LiteralCommandNode;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Brigadier, for the one shape of tree that the mod builds: a literal, then one greedy string. */
public final class CommandDispatcher<S> {
    private final Map<String, LiteralArgumentBuilder<S>> commands = new HashMap<>();

    public LiteralCommandNode<S> register(LiteralArgumentBuilder<S> command) {
        commands.put(command.name, command);
        return new LiteralCommandNode<>();
    }

    public CommandNode<S> findNode(Collection<String> path) {
        return commands.containsKey(String.join(" ", path)) ? new LiteralCommandNode<>() : null;
    }

    public int execute(String input, S source) {
        String[] parts = input.split(" ", 2);
        ArgumentBuilder<S, ?> node = commands.get(parts[0]);
        return parts.length == 1
                ? node.command.run(new CommandContext<>(source, Map.of()))
                : node.child.command.run(new CommandContext<>(source, Map.of(node.child.name, parts[1])));
    }

    public Parsed<S> parse(String input, S source) {
        return new Parsed<>(input, source);
    }

    public CompletableFuture<Suggestions> getCompletionSuggestions(Parsed<S> parsed) {
        int space = parsed.input.indexOf(' ');
        return commands.get(parsed.input.substring(0, space))
                .child
                .suggestions
                .getSuggestions(
                        new CommandContext<>(parsed.source, Map.of()), new SuggestionsBuilder(parsed.input, space + 1));
    }

    public record Parsed<S>(String input, S source) {}
}
