package madang.bridge;

import madang.bridge.contract.Received;

/** A screen of a {@link FakeHost}, drawn straight into what its viewer has received. */
record FakeScreen(Received viewer) implements Screen {
    static FakeScreen show(Received viewer, Wall wall) {
        for (int tile = 0; tile < wall.tiles(); tile++) {
            viewer.frames.put(
                    tile,
                    new Received.Frame(wall.blockX(tile), wall.blockY(tile), wall.blockZ(tile), wall.facing(), tile));
        }
        return new FakeScreen(viewer);
    }

    @Override
    public void paint(int tile, int x, int y, int width, int height, byte[] colors) {
        viewer.paint(tile, x, y, width, height, colors);
    }

    @Override
    public void addCatcher(double x, double y, double z) {
        viewer.boxes.put(viewer.boxes.size(), new Received.Box(x, y, z, CATCHER_SIZE, CATCHER_SIZE));
    }

    @Override
    public void removeCatcher() {
        viewer.boxes.remove(0);
    }

    @Override
    public void hide() {
        viewer.frames.clear();
    }
}
