package com.mojang.brigadier.suggestion;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

public record SuggestionsBuilder(String getInput, int start, List<Suggestions.Suggestion> found) {
    public SuggestionsBuilder(String input, int start) {
        this(input, start, new ArrayList<>());
    }

    public String getRemaining() {
        return getInput.substring(start);
    }

    public SuggestionsBuilder createOffset(int start) {
        return new SuggestionsBuilder(getInput, start);
    }

    public SuggestionsBuilder suggest(String text) {
        found.add(new Suggestions.Suggestion(start, text));
        return this;
    }

    public CompletableFuture<Suggestions> buildFuture() {
        return CompletableFuture.completedFuture(new Suggestions(found));
    }
}
