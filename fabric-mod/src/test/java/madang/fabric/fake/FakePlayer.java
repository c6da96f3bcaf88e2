package madang.fabric.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import net.fabricmc.fabric.api.permission.v1.PermissionContextOwner;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.OutgoingChatMessage;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ClientInformation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionSet;
import net.minecraft.server.players.NameAndId;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;

/** A player's entity, from one spawn to the next. */
public final class FakePlayer extends ServerPlayer implements PermissionContextOwner {
    public final FakeConnection connection;
    public double x;
    double y = 64;
    double z;
    float yaw;
    float pitch;

    FakePlayer(FakeConnection connection) {
        this.connection = connection;
    }

    @Override
    public UUID getUUID() {
        return UUID.nameUUIDFromBytes(connection.name.getBytes(UTF_8));
    }

    @Override
    public NameAndId nameAndId() {
        return new NameAndId(getUUID(), connection.name);
    }

    @Override
    public ClientInformation clientInformation() {
        return new ClientInformation() {
            @Override
            public String language() {
                return connection.language;
            }
        };
    }

    @Override
    public PermissionSet permissions() {
        return _ -> connection.server.operators.contains(connection.name);
    }

    @Override
    public boolean checkPermission(Identifier permission, boolean byDefault) {
        return connection.grants.getOrDefault(permission.id(), byDefault);
    }

    @Override
    public void sendSystemMessage(Component message) {
        connection.messages().add(FakeText.json(message));
    }

    @Override
    public void sendChatMessage(OutgoingChatMessage message, boolean filtered, ChatType.Bound type) {
        sendSystemMessage(message.content());
    }

    @Override
    public boolean shouldFilterMessageTo(ServerPlayer reader) {
        return false;
    }

    @Override
    public Level level() {
        return connection.server.overworld;
    }

    @Override
    public double getX() {
        return x;
    }

    @Override
    public double getEyeY() {
        return y + 1.62;
    }

    @Override
    public double getZ() {
        return z;
    }

    @Override
    public float getYRot() {
        return yaw;
    }

    @Override
    public float getXRot() {
        return pitch;
    }

    @Override
    public boolean isPassenger() {
        return false;
    }

    @Override
    public boolean isSprinting() {
        return false;
    }

    @Override
    public AABB getBoundingBox() {
        return new AABB(x - 0.3, y, z - 0.3, x + 0.3, y + 1.8, z + 0.3);
    }

    @Override
    public void forceSetRotation(float yaw, boolean relativeYaw, float pitch, boolean relativePitch) {
        this.yaw = relativeYaw ? this.yaw + yaw : yaw;
        this.pitch = relativePitch ? this.pitch + pitch : pitch;
    }
}
