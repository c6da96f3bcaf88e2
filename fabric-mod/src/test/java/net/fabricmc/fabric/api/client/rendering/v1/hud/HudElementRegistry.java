package net.fabricmc.fabric.api.client.rendering.v1.hud;

import madang.minecraft.fake.FakeMinecraft;
import net.minecraft.resources.Identifier;

public interface HudElementRegistry {
    static void attachElementBefore(Identifier anchor, Identifier id, HudElement element) {
        FakeMinecraft.current.screen.layers.put(anchor, graphics -> element.extractRenderState(graphics, null));
    }
}
