package net.minecraft.client;

import net.minecraft.resources.Identifier;

public class KeyMapping {
    public final String name;
    public int clicks;

    public KeyMapping(String name, int code, Category category) {
        this.name = name;
    }

    public boolean consumeClick() {
        boolean clicked = clicks > 0;
        clicks -= clicked ? 1 : 0;
        return clicked;
    }

    public static final class Category {
        public Category(Identifier id) {}

        public static Category register(Identifier id) {
            return new Category(id);
        }
    }
}
