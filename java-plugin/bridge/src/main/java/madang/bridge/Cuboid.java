package madang.bridge;

/** A part of a world, in blocks. */
public record Cuboid(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    /** Whether they share more than a face. */
    public boolean overlaps(Cuboid other) {
        return minX < other.maxX
                && other.minX < maxX
                && minY < other.maxY
                && other.minY < maxY
                && minZ < other.maxZ
                && other.minZ < maxZ;
    }
}
