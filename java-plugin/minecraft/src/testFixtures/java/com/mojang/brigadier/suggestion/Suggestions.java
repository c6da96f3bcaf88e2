package com.mojang.brigadier.suggestion;

import java.util.List;

public record Suggestions(List<Suggestion> getList) {
    public record Suggestion(int start, String text) {
        public String apply(String input) {
            return input.substring(0, start) + text;
        }
    }
}
