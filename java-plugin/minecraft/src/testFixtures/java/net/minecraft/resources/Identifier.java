package net.minecraft.resources;

public record Identifier(String id) {
    public static Identifier parse(String id) {
        if (!id.matches("[a-z0-9_.-]+:[a-z0-9/_.-]+")) {
            throw new IllegalArgumentException(id);
        }
        return new Identifier(id);
    }
}
