package net.minecraft.client;

import net.minecraft.resources.Identifier;

public class KeyMapping {
    public KeyMapping(String name, int code, Category category) {}

    public boolean consumeClick() {
        return false;
    }

    public static final class Category {
        public static Category register(Identifier id) {
            return new Category();
        }
    }
}
