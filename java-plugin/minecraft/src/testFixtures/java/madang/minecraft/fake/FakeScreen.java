package madang.minecraft.fake;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.renderer.texture.AbstractTexture;
import net.minecraft.client.renderer.texture.DynamicTexture;
import net.minecraft.client.renderer.texture.TextureManager;
import net.minecraft.resources.Identifier;

/** The game's window, of 480 by 400 units, and its graphics card. */
public final class FakeScreen extends GuiGraphicsExtractor {
    /** The mods' layers, each by the game's layer that it lies just below. */
    public final Map<Identifier, Consumer<GuiGraphicsExtractor>> layers = new HashMap<>();
    /** The pixels of each image, by its pointer. */
    public final List<ByteBuffer> memory = new ArrayList<>();

    public final Map<Identifier, AbstractTexture> textures = new HashMap<>();
    public final TextureManager textureManager = new TextureManager() {
        @Override
        public void register(Identifier id, AbstractTexture texture) {
            textures.put(id, texture);
        }

        @Override
        public void release(Identifier id) {
            textures.remove(id);
        }
    };

    private final List<String> drawn = new ArrayList<>();

    /** Draws one frame, and says where it put each colour. */
    public List<String> draw() {
        drawn.clear();
        layers.values().forEach(layer -> layer.accept(this));
        return List.copyOf(drawn);
    }

    @Override
    public int guiWidth() {
        return 480;
    }

    @Override
    public int guiHeight() {
        return 400;
    }

    @Override
    public void fill(int left, int top, int right, int bottom, int argb) {
        drawn.add("#%06x at %s".formatted(argb & 0xFFFFFF, List.of(left, top, right, bottom)));
    }

    @Override
    public void blit(Identifier id, int left, int top, int right, int bottom, float u0, float u1, float v0, float v1) {
        fill(left, top, right, bottom, ((DynamicTexture) textures.get(id)).uploadedRgba >> Byte.SIZE);
    }
}
