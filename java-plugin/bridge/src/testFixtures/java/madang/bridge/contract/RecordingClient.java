package madang.bridge.contract;

import java.util.List;
import java.util.UUID;

/** A client of a host that has screens and resource packs. Their tests are skipped for any other. */
public interface RecordingClient extends Client {
    /** The address that every such client connected to. */
    String HOST = "192.0.2.7";

    /** All that has come so far. */
    Received received();

    /** Swings at nothing. */
    void swing();

    /** Left-clicks an entity, which swings the arm too. */
    void attack(int entity);

    /** Right-clicks an entity. */
    void interact(int entity);

    /** Reports on a resource pack, by Minecraft's name for the status. */
    void answerPack(UUID id, String status);

    @Override
    default List<String> messages() {
        return received().messages;
    }

    @Override
    default List<String> titles() {
        return received().titles;
    }

    @Override
    default List<String> sounds() {
        return received().sounds;
    }
}
