package com.mojang.authlib;

import java.util.UUID;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftSkull.java
public class GameProfile {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperPlayerConfigurationConnection.java
    public native UUID id();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Connection.java.patch
    public native String name();
}
