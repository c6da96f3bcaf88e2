package madang.bridge;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Optional;

/**
 * Something outside the jar that one of its classes needs: a line of the list that the build's {@code ReferenceList}
 * writes. A type has no {@code name} and no {@code descriptor}.
 */
record Reference(String user, String kind, String owner, String name, String descriptor) {
    static Reference parse(String line) {
        String[] words = (line + "  ").split(" ", -1);
        return new Reference(words[0], words[1], words[2], words[3], words[4]);
    }

    /** What is wrong with it, if anything. It loads classes and initialises none, so no code of the game's is run. */
    Optional<String> fault(ClassLoader loader) {
        Class<?> type;
        try {
            type = Class.forName(owner, false, loader);
        } catch (ClassNotFoundException | RuntimeException | LinkageError e) {
            return Optional.of(owner);
        }
        return switch (kind) {
            case "type" -> Optional.empty();
            case "class" -> type.isInterface() ? Optional.of(owner + " as a class") : Optional.empty();
            case "interface" -> type.isInterface() ? Optional.empty() : Optional.of(owner + " as an interface");
            default -> hasMember(type, loader) ? Optional.empty() : Optional.of(member());
        };
    }

    private String member() {
        String separator = kind.endsWith("field") ? ":" : "";
        return (kind.startsWith("static") ? "static " : "") + owner + "." + name + separator + descriptor;
    }

    /** Reflection would load the types of every other member too, and some of those may be a client's alone. */
    private boolean hasMember(Class<?> type, ClassLoader loader) {
        try {
            MethodHandles.Lookup lookup = lookup(loader);
            MethodType signature = MethodType.fromMethodDescriptorString(
                    kind.endsWith("field") ? "()" + descriptor : descriptor, loader);
            switch (kind) {
                case "field" -> lookup.findGetter(type, name, signature.returnType());
                case "static-field" -> lookup.findStaticGetter(type, name, signature.returnType());
                case "static-method" -> lookup.findStatic(type, name, signature);
                case "constructor" -> findConstructor(lookup, type, signature);
                default -> lookup.findVirtual(type, name, signature);
            }
            return true;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            return false;
        }
    }

    /** With the user's own access. A user that does not load is reported by itself, and its members still count. */
    private MethodHandles.Lookup lookup(ClassLoader loader) {
        try {
            return MethodHandles.privateLookupIn(Class.forName(user, false, loader), MethodHandles.lookup());
        } catch (ReflectiveOperationException | LinkageError e) {
            return MethodHandles.lookup();
        }
    }

    private static void findConstructor(MethodHandles.Lookup lookup, Class<?> type, MethodType signature)
            throws ReflectiveOperationException {
        try {
            lookup.findConstructor(type, signature);
        } catch (IllegalAccessException e) {
            // A subclass may call a protected constructor, though it may not have a handle on one.
            if (!type.equals(lookup.lookupClass().getSuperclass())) {
                throw e;
            }
        }
    }
}
