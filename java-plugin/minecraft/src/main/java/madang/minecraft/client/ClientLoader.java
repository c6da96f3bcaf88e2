package madang.minecraft.client;

import madang.minecraft.RawPayload;

/** What the client half needs from a mod loader. */
public interface ClientLoader {
    /** Whether the server has said that it listens on this channel. */
    boolean canSend(String channel);

    /** Sends the server a plugin message, on a channel that is Madang's. */
    void send(RawPayload payload);
}
