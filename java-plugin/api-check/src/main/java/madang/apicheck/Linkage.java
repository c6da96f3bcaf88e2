package madang.apicheck;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;

/**
 * Whether a shim that was compiled against our declarations would link against the real API.
 *
 * @param declared the shim and the declarations: what the compiler saw
 * @param real the shim and the real API: what the JVM will see
 */
record Linkage(Classes shim, Classes declared, Classes real, Report report) {
    static SortedSet<String> problems(Classes shim, Classes declarations, Classes api) {
        Report report = new Report();
        Linkage linkage = new Linkage(shim, shim.with(declarations), shim.with(api), report);
        References references = new References(linkage.real, report);
        Annotations annotations = new Annotations(declarations, api, report);
        for (ClassModel type : shim.all()) {
            namedIn(type).forEach(linkage::checkType);
            linkage.checkSupertypes(type);
            linkage.checkOverrides(type);
            annotations.check(type);
            for (MethodModel method : type.methods()) {
                annotations.check(method);
                method.code().ifPresent(code -> code.forEach(element -> references.check(type, element)));
            }
        }
        declarations.all().forEach(linkage::checkConstants);
        return report.lines();
    }

    static Stream<ClassDesc> namedIn(ClassModel type) {
        List<ClassDesc> named = new ArrayList<>();
        for (PoolEntry entry : type.constantPool()) {
            if (entry instanceof ClassEntry other) {
                named.add(other.asSymbol());
            }
        }
        type.fields().forEach(field -> named.add(field.fieldTypeSymbol()));
        for (MethodModel method : type.methods()) {
            named.addAll(method.methodTypeSymbol().parameterList());
            named.add(method.methodTypeSymbol().returnType());
            method.code()
                    .ifPresent(code -> code.forEach(element -> {
                        if (element instanceof InvokeInstruction call) {
                            named.add(call.typeSymbol().returnType());
                        }
                    }));
        }
        return named.stream()
                .map(Linkage::elementOf)
                .filter(ClassDesc::isClassOrInterface)
                .distinct();
    }

    private static ClassDesc elementOf(ClassDesc type) {
        return type.isArray() ? elementOf(type.componentType()) : type;
    }

    /** The compiler lets a value pass as any of its declared supertypes, so each has to be a real one. */
    private void checkType(ClassDesc name) {
        Optional<ClassModel> found = real.find(name);
        if (found.isEmpty()) {
            report.add(name, "does not exist");
        } else if (declared.has(name) && !shim.has(name)) {
            if (!found.get().flags().has(AccessFlag.PUBLIC)) {
                report.add(name, "is not public");
            }
            declared.find(name).ifPresent(ours -> References.checkKind(found.get(), isInterface(ours), report));
            List<ClassDesc> supertypes = names(real.ancestry(name));
            for (ClassDesc supertype : names(declared.ancestry(name))) {
                if (declared.has(supertype) && !supertypes.contains(supertype)) {
                    report.add(name, "is not a " + Report.name(supertype));
                }
            }
        }
    }

    private void checkSupertypes(ClassModel type) {
        for (ClassEntry parent : Stream.concat(type.superclass().stream(), type.interfaces().stream())
                .toList()) {
            if (!shim.has(parent.asSymbol())) {
                real.find(parent.asSymbol())
                        .filter(References::isClosed)
                        .ifPresent(closed -> report.add(parent.asSymbol(), "is final or sealed"));
            }
        }
    }

    /** A method that overrides nothing still links. It is just never called. */
    private void checkOverrides(ClassModel type) {
        ClassDesc name = type.thisClass().asSymbol();
        for (MethodModel method : type.methods()) {
            if (!method.methodName().stringValue().startsWith("<")
                    && inherited(declared, name, method).findAny().isPresent()
                    && inherited(real, name, method)
                            .findFirst()
                            .filter(Linkage::isOpen)
                            .isEmpty()) {
                report.add(name, References.signature(method), "overrides nothing");
            }
        }
        if (!type.flags().has(AccessFlag.ABSTRACT)) {
            for (MethodModel missing : References.unimplemented(real, name)) {
                report.add(name, References.signature(missing), "is not implemented");
            }
        }
    }

    /** The compiler copies a constant's value into its users, and leaves no trace of it to check. */
    private void checkConstants(ClassModel declaration) {
        for (FieldModel field : declaration.fields()) {
            if (field.findAttribute(Attributes.constantValue()).isPresent()) {
                report.add(declaration.thisClass().asSymbol(), field.fieldName().stringValue(), "has a made-up value");
            }
        }
    }

    private static Stream<MethodModel> inherited(Classes classes, ClassDesc owner, MethodModel method) {
        return classes.methods(
                        owner,
                        method.methodName().stringValue(),
                        method.methodType().stringValue())
                .skip(1);
    }

    private static boolean isOpen(MethodModel method) {
        return Stream.of(AccessFlag.FINAL, AccessFlag.STATIC, AccessFlag.PRIVATE)
                .noneMatch(method.flags()::has);
    }

    private static boolean isInterface(ClassModel type) {
        return type.flags().has(AccessFlag.INTERFACE);
    }

    private static List<ClassDesc> names(List<ClassModel> types) {
        return types.stream().map(type -> type.thisClass().asSymbol()).toList();
    }
}
