package net.minecraft.sounds;

import net.minecraft.resources.Identifier;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public class SoundEvent {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    public static native SoundEvent createVariableRangeEvent(Identifier id);
}
