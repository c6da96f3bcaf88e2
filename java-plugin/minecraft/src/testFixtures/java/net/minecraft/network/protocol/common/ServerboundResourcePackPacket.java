package net.minecraft.network.protocol.common;

import java.util.UUID;

public record ServerboundResourcePackPacket(UUID id, Action action) {
    public enum Action {
        SUCCESSFULLY_LOADED,
        DECLINED,
        FAILED_DOWNLOAD,
        ACCEPTED,
        DOWNLOADED
    }
}
