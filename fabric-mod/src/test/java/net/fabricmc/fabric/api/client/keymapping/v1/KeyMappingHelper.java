package net.fabricmc.fabric.api.client.keymapping.v1;

import madang.minecraft.fake.FakeMinecraft;
import net.minecraft.client.KeyMapping;

public final class KeyMappingHelper {
    public static KeyMapping registerKeyMapping(KeyMapping mapping) {
        FakeMinecraft.current.keys.put(mapping.name, mapping);
        return mapping;
    }
}
