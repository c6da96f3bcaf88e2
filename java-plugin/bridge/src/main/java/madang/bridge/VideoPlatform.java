package madang.bridge;

import java.nio.ByteBuffer;

/** What video needs from a player's own game. Every method is called on the thread that ticks and draws. */
public interface VideoPlatform {
    /** The game's language, such as {@code ko_kr}. */
    String locale();

    /** How loud the game lets video be, from 0 to 1. */
    float volume();

    /** Shows a text component in chat. */
    void showMessage(String json);

    /** Shows a text component above the hotbar. */
    void showActionBar(String json);

    /** Makes the texture, and returns a direct buffer over exactly its RGBA pixels. */
    ByteBuffer createTexture(int width, int height);

    /** Sends those pixels to the graphics card. */
    void uploadTexture();

    /** Draws the texture between these edges, on black all over the screen if it is {@code full}. */
    void drawTexture(int left, int top, int right, int bottom, boolean full);

    /** Frees the texture. Its buffer is never used again. */
    void releaseTexture();
}
