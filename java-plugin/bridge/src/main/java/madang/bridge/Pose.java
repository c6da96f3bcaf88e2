package madang.bridge;

/** Where a player is and looks, for {@link Platform#readPose} to fill in. One is reused for every player. */
public final class Pose {
    static final int PRESENT = 1;
    static final int JUMPED = 2;
    static final int RIDING = 4;
    static final int SPRINTING = 8;
    static final int FIGHTING = 16;
    static final int HURT = 32;

    int world;
    double x;
    double y;
    double z;
    float yaw;
    float pitch;
    int flags;

    Pose() {}

    /** Where the eyes are. {@code world} is any number that tells worlds apart, such as the hash of a world's id. */
    public void eyes(int world, double x, double y, double z) {
        this.world = world;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Where the head points, in Minecraft's degrees. */
    public void look(float yaw, float pitch) {
        this.yaw = yaw;
        this.pitch = pitch;
    }

    /** How the player is moving. */
    public void motion(boolean riding, boolean sprinting) {
        flags = (riding ? RIDING : 0) | (sprinting ? SPRINTING : 0);
    }
}
