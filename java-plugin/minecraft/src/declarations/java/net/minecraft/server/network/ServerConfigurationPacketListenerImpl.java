package net.minecraft.server.network;

import com.mojang.authlib.GameProfile;
import net.minecraft.network.chat.Component;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperConfigurationTask.java
public class ServerConfigurationPacketListenerImpl {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperPlayerConfigurationConnection.java
    public native GameProfile getOwner();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerCommonPacketListenerImpl.java.patch
    public native void disconnect(Component reason);
}
