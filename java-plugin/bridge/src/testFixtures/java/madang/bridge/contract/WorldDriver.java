package madang.bridge.contract;

/** The driver of a host that reads blocks and turns players. Its chunk 0, 0 is loaded, and is air from y = 90 to 120. */
public interface WorldDriver extends HostDriver {
    void placeStone(int x, int y, int z);

    /** Puts a player's feet there, and leaves their head as it is. Nobody falls. */
    void move(Client client, double x, double y, double z);

    /** Where a player faces now. */
    float yawOf(Client client);

    /** Takes some of a player's health, as a fall does. */
    void damage(Client client);
}
