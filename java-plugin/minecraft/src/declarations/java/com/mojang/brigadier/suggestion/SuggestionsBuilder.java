package com.mojang.brigadier.suggestion;

import java.util.concurrent.CompletableFuture;

// Source: Brigadier 1.3, SuggestionsBuilder.java
public class SuggestionsBuilder {
    // Source: Brigadier 1.3, SuggestionsBuilder.java
    public native String getInput();

    // Source: Brigadier 1.3, SuggestionsBuilder.java
    public native String getRemaining();

    // Source: Brigadier 1.3, SuggestionsBuilder.java
    public native SuggestionsBuilder createOffset(int start);

    // Source: Brigadier 1.3, SuggestionsBuilder.java
    public native SuggestionsBuilder suggest(String text);

    // Source: Brigadier 1.3, SuggestionsBuilder.java
    public native CompletableFuture<Suggestions> buildFuture();
}
