package net.minecraft.client.renderer.texture;

public abstract class AbstractTexture {
    protected String sampler = "NEAREST";

    public String filter() {
        return sampler;
    }
}
