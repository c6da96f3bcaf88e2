package madang.apicheck;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The classes of a class path, read but never loaded, so that their own dependencies need not be there. */
final class Classes {
    private static final Map<ClassDesc, Optional<ClassModel>> JDK = new HashMap<>();

    private final Map<ClassDesc, ClassModel> byName = new LinkedHashMap<>();

    private Classes() {}

    /** Reads folders and jars, and the jars in those jars: Fabric API and Minecraft's server both ship that way. */
    static Classes read(List<Path> classPath) throws IOException {
        Classes classes = new Classes();
        for (Path entry : classPath) {
            int found = 0;
            try (Stream<Path> files = Files.walk(entry)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    try (InputStream in = Files.newInputStream(file)) {
                        found += classes.add(file.toString(), in);
                    }
                }
            }
            if (found == 0) {
                throw new IOException(entry + " is not a jar of classes");
            }
        }
        return classes;
    }

    /** These classes, and then those of {@code others}. */
    Classes with(Classes others) {
        Classes both = new Classes();
        both.byName.putAll(others.byName);
        both.byName.putAll(byName);
        return both;
    }

    Collection<ClassModel> all() {
        return byName.values();
    }

    boolean has(ClassDesc name) {
        return byName.containsKey(name);
    }

    /** Looks here, and then in the JDK. */
    Optional<ClassModel> find(ClassDesc name) {
        return Optional.ofNullable(byName.get(name)).or(() -> JDK.computeIfAbsent(name, Classes::inJdk));
    }

    /** The class and all its supertypes that can be found, superclasses first, as the JVM looks members up. */
    List<ClassModel> ancestry(ClassDesc name) {
        Map<ClassDesc, ClassModel> found = new LinkedHashMap<>();
        collect(name, found);
        return List.copyOf(found.values());
    }

    /** Every method of that name and descriptor in the ancestry, the nearest first. */
    Stream<MethodModel> methods(ClassDesc owner, String name, String descriptor) {
        return ancestry(owner).stream()
                .flatMap(type -> type.methods().stream())
                .filter(method -> method.methodName().equalsString(name))
                .filter(method -> method.methodType().equalsString(descriptor));
    }

    private void collect(ClassDesc name, Map<ClassDesc, ClassModel> found) {
        find(name).filter(type -> found.putIfAbsent(name, type) == null).ifPresent(type -> {
            type.superclass().ifPresent(parent -> collect(parent.asSymbol(), found));
            type.interfaces().forEach(parent -> collect(parent.asSymbol(), found));
        });
    }

    private int add(String fileName, InputStream in) throws IOException {
        if (fileName.endsWith(".class") && !fileName.endsWith("module-info.class")) {
            ClassModel type = ClassFile.of().parse(in.readAllBytes());
            byName.putIfAbsent(type.thisClass().asSymbol(), type);
            return 1;
        }
        int found = 0;
        if (fileName.endsWith(".jar")) {
            ZipInputStream jar = new ZipInputStream(in);
            for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
                found += add(entry.getName(), jar);
            }
        }
        return found;
    }

    private static Optional<ClassModel> inJdk(ClassDesc name) {
        String file = name.descriptorString().replaceAll("^L|;$", "") + ".class";
        try (InputStream in = ClassLoader.getPlatformClassLoader().getResourceAsStream(file)) {
            return in == null ? Optional.empty() : Optional.of(ClassFile.of().parse(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
