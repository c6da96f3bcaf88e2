package madang.standalone.access;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One list on the disk. */
final class ListFile {
    private static final int MOST_BYTES = 1 << 20;

    private final ListKind kind;
    private final Path folder;
    private final Path path;
    private boolean hasExisted;

    ListFile(Path folder, ListKind kind) {
        this.kind = kind;
        this.folder = folder;
        path = folder.resolve(kind.fileName);
    }

    PlayerList read() throws AccessException {
        // Both are false for a folder that may not be looked into, and reading then says so.
        if (Files.notExists(path, NOFOLLOW_LINKS) || Files.isRegularFile(folder)) {
            if (hasExisted) {
                throw Message.GONE.refusal(path);
            }
            return PlayerList.parse(kind, kind.template, path);
        }
        hasExisted = true;
        try (InputStream input = Files.newInputStream(path)) {
            byte[] bytes = input.readNBytes(MOST_BYTES + 1);
            checkSize(bytes);
            return PlayerList.parse(kind, decode(bytes), path);
        } catch (CharacterCodingException e) {
            throw Message.NOT_TEXT.refusal(path);
        } catch (IOException e) {
            throw Message.UNREADABLE.refusal(path, e);
        }
    }

    /** A crash leaves the old file or the new one, whole. */
    void write(PlayerList list) throws AccessException {
        byte[] bytes = list.text().getBytes(UTF_8);
        checkSize(bytes);
        try {
            Files.createDirectories(folder);
            Path target = Files.exists(path) ? path.toRealPath() : path;
            Path draft = target.resolveSibling(kind.fileName + ".new");
            Files.write(draft, bytes, CREATE, TRUNCATE_EXISTING, SYNC);
            Files.move(draft, target, ATOMIC_MOVE);
            hasExisted = true;
        } catch (IOException e) {
            throw Message.UNWRITABLE.refusal(path, e);
        }
    }

    private void checkSize(byte[] bytes) throws AccessException {
        if (bytes.length > MOST_BYTES) {
            throw Message.TOO_LARGE.refusal(path);
        }
    }

    /** Windows PowerShell writes UTF-16, whose byte order mark begins with a byte that UTF-8 never has. */
    private static String decode(byte[] bytes) throws CharacterCodingException {
        boolean isWide = bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= 0xFE;
        return (isWide ? UTF_16 : UTF_8)
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes))
                .toString();
    }
}
