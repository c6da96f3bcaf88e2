package net.fabricmc.fabric.api.client.rendering.v1.hud;

import madang.fabric.fake.FakeMinecraft;
import net.minecraft.resources.Identifier;

public interface HudElementRegistry {
    static void attachElementBefore(Identifier anchor, Identifier id, HudElement element) {
        FakeMinecraft.current.screen.elements.add(element);
    }
}
