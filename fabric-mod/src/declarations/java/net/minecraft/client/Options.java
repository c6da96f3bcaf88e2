package net.minecraft.client;

import net.minecraft.sounds.SoundSource;

// Unconfirmed: many open mods call it (EarthLife, CinemaClient.java), but none that names its version.
public class Options {
    // Unconfirmed: open mods read it over many versions, but none that was found names 26.
    public String languageCode;

    // Unconfirmed: many open mods call it (EarthLife, CinemaClient.java), but none that names its version.
    public native float getFinalSoundSourceVolume(SoundSource source);
}
