package madang.minecraft.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.OutgoingChatMessage;
import net.minecraft.server.level.ClientInformation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionSet;
import net.minecraft.server.players.NameAndId;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;

/** A player's entity, from one spawn to the next. */
public class FakePlayer extends ServerPlayer {
    public final FakeConnection client;
    public double x;
    double y = 64;
    double z;
    float yaw;
    float pitch;

    protected FakePlayer(FakeConnection client) {
        this.client = client;
        connection = client;
    }

    @Override
    public UUID getUUID() {
        return UUID.nameUUIDFromBytes(client.name.getBytes(UTF_8));
    }

    @Override
    public NameAndId nameAndId() {
        return new NameAndId(getUUID(), client.name);
    }

    @Override
    public ClientInformation clientInformation() {
        return new ClientInformation() {
            @Override
            public String language() {
                return client.language;
            }
        };
    }

    @Override
    public PermissionSet permissions() {
        return _ -> client.server.operators.contains(client.name);
    }

    @Override
    public void sendSystemMessage(Component message) {
        client.messages().add(FakeText.json(message));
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
        return client.server.overworld;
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
        client.channel.send(new FakeChannel.ClientboundPlayerRotationPacket());
    }
}
