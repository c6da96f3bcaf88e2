package madang.minecraft.server;

import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.level.Level;

/**
 * One player, from join to quit. A respawn replaces their entity but not their connection. No loader has an event for
 * every teleport or a change of language, so both are polled.
 */
final class ModPlayer {
    /** In blocks per tick. Sprinting and jumping covers less than one. */
    private static final double TELEPORT_DISTANCE = 2;

    private final ServerGamePacketListenerImpl connection;
    private final AtomicBoolean pressed = new AtomicBoolean();
    private final AtomicBoolean movedByForce = new AtomicBoolean();
    private Runnable afterRespawn = () -> {};
    private ServerPlayer lastEntity;
    private Level lastLevel;
    private double lastX;
    private double lastY;
    private double lastZ;
    private String language;

    ModPlayer(ServerGamePacketListenerImpl connection) {
        this.connection = connection;
        lastEntity = connection.player;
        lastLevel = lastEntity.level();
        language = lastEntity.clientInformation().language();
    }

    ServerGamePacketListenerImpl connection() {
        return connection;
    }

    ServerPlayer entity() {
        return connection.player;
    }

    UUID id() {
        return entity().getUUID();
    }

    String language() {
        return language;
    }

    /** Replaces what {@link #pollJump} does on finding that they have respawned. */
    void afterRespawn(Runnable action) {
        afterRespawn = action;
    }

    /** Notes a click. Safe on any thread, which reading their pose is not. */
    void press() {
        pressed.set(true);
    }

    /** Notes that the server has moved them or turned their head. Safe on any thread. */
    void moveByForce() {
        movedByForce.set(true);
    }

    /** Whether they have clicked since the last poll. */
    boolean pollPress() {
        return pressed.getAndSet(false);
    }

    /** Whether they have respawned, changed level, been moved or gone further than anyone walks, since the last poll. */
    @SuppressWarnings("ReferenceEquality") // A respawned entity equals the one that died.
    boolean pollJump() {
        ServerPlayer entity = entity();
        double distance =
                Math.hypot(Math.hypot(entity.getX() - lastX, entity.getZ() - lastZ), entity.getEyeY() - lastY);
        boolean jumped = entity != lastEntity || entity.level() != lastLevel || distance > TELEPORT_DISTANCE;
        jumped |= movedByForce.getAndSet(false);
        if (entity != lastEntity) {
            afterRespawn.run();
        }
        lastEntity = entity;
        lastLevel = entity.level();
        lastX = entity.getX();
        lastY = entity.getEyeY();
        lastZ = entity.getZ();
        return jumped;
    }

    /** Whether their client has named another language since the last poll. */
    boolean pollLanguage() {
        String before = language;
        language = entity().clientInformation().language();
        return !language.equals(before);
    }
}
