package madang.minecraft.client;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import madang.bridge.LogLevel;
import madang.minecraft.ModLog;
import net.minecraft.client.renderer.texture.AbstractTexture;

/**
 * Has a texture blended when it is scaled. The game's own are not, which suits blocks and spoils video. This is {@code
 * sampler = RenderSystem.getSamplerCache().getClampToEdge(FilterMode.LINEAR)} by reflection, since 26.3 keeps those
 * names and moves their types to other packages.
 */
final class Smoothing {
    private Smoothing() {}

    static void apply(AbstractTexture texture) {
        try {
            Field sampler = AbstractTexture.class.getDeclaredField("sampler");
            sampler.setAccessible(true);
            sampler.set(texture, linearSampler());
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            ModLog.log(LogLevel.WARN, "Video is not smoothed on this version of the game: " + e);
        }
    }

    private static Object linearSampler() throws ReflectiveOperationException {
        Object cache = Class.forName("com.mojang.blaze3d.systems.RenderSystem")
                .getMethod("getSamplerCache")
                .invoke(null);
        for (Method method : cache.getClass().getMethods()) {
            if (method.getName().equals("getClampToEdge") && method.getParameterCount() == 1) {
                Class<?> filterMode = method.getParameterTypes()[0];
                return method.invoke(cache, filterMode.getField("LINEAR").get(null));
            }
        }
        throw new NoSuchMethodException("getClampToEdge");
    }
}
