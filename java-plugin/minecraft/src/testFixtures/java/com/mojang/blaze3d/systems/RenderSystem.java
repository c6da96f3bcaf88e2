package com.mojang.blaze3d.systems;

/** With types in packages that no version of the game has, as the mod must not name them. */
public final class RenderSystem {
    public static SamplerCache getSamplerCache() {
        return new SamplerCache();
    }

    public enum FilterMode {
        NEAREST,
        LINEAR
    }

    public static final class SamplerCache {
        public String getClampToEdge(FilterMode filter, boolean mipmaps) {
            return "with mipmaps";
        }

        public String getClampToEdge(FilterMode filter) {
            return filter.name();
        }
    }
}
