package net.minecraft.world.phys;

// Source: Paper 26.1.2, 26.2, Entity.java.patch
public class AABB {
    // Source: Paper 26.1.2, 26.2, Entity.java.patch
    public double minX;

    // Source: Paper 26.1.2, 26.2, Entity.java.patch
    public double minY;

    // Source: Paper 26.1.2, 26.2, Entity.java.patch
    public double minZ;

    // Source: Paper 26.1.2, 26.2, Entity.java.patch
    public double maxX;

    // Source: Paper 26.1.2, 26.2, Entity.java.patch
    public double maxY;

    // Source: Paper 26.1.2, 26.2, Entity.java.patch
    public double maxZ;

    // Source: Paper 26.1.2, 26.2, Entity.java.patch
    public AABB(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {}
}
