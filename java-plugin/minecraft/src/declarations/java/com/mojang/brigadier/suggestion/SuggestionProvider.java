package com.mojang.brigadier.suggestion;

import com.mojang.brigadier.context.CommandContext;
import java.util.concurrent.CompletableFuture;

// Source: Brigadier 1.3, SuggestionProvider.java
public interface SuggestionProvider<S> {
    // Source: Brigadier 1.3, SuggestionProvider.java
    CompletableFuture<Suggestions> getSuggestions(CommandContext<S> context, SuggestionsBuilder builder);
}
