package madang.minecraft.fake;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;

/** Loads the mod and the fake game afresh, with parts of the game taken out, as a version that we did not foresee. */
public final class AlteredGame extends ClassLoader {
    private static final Pattern RELOADED = Pattern.compile(
            "(madang|net\\.minecraft|net\\.fabricmc|net\\.neoforged\\.(neoforge|fml|api)|com\\.mojang|org\\.lwjgl)\\..*");

    private final Set<String> missing;

    private AlteredGame(Set<String> missing) {
        super(AlteredGame.class.getClassLoader());
        this.missing = missing;
    }

    /**
     * Runs a static method that takes a folder.
     *
     * @param missing each the start of classes' full names, or {@code CLASS#MEMBER}
     */
    public static void run(Class<?> test, String scene, Path folder, String... missing) throws Throwable {
        Method method =
                new AlteredGame(Set.of(missing)).loadClass(test.getName()).getDeclaredMethod(scene, Path.class);
        method.setAccessible(true);
        try {
            method.invoke(null, folder);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!RELOADED.matcher(name).matches()) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (file == null || missing.stream().anyMatch(name::startsWith)) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = withoutMembers(name, file.readAllBytes());
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private byte[] withoutMembers(String name, byte[] bytes) {
        if (missing.stream().noneMatch(part -> part.startsWith(name + "#"))) {
            return bytes;
        }
        ClassTransform drop = ClassTransform.dropping(element -> switch (element) {
            case MethodModel method -> missing.contains(name + "#" + method.methodName());
            case FieldModel field -> missing.contains(name + "#" + field.fieldName());
            default -> false;
        });
        return ClassFile.of().transformClass(ClassFile.of().parse(bytes), drop);
    }
}
