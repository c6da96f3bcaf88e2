package net.minecraft.client;

import net.minecraft.sounds.SoundSource;

// Source: ServerCore Music (Minecraft 26.1 or later), MusicClient.java
public class Options {
    // Source: Unallocated (Minecraft 26.2 or later), StorySmokeTest.java
    public String languageCode;

    // Source: ServerCore Music (Minecraft 26.1 or later), MusicClient.java
    public native float getFinalSoundSourceVolume(SoundSource source);
}
