package madang.apicheck;

import static java.lang.constant.ConstantDescs.INIT_NAME;

import java.lang.classfile.AccessFlags;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Resolves what an instruction refers to, as the JVM would. A missing class is {@link Linkage}'s to report. */
record References(Classes real, Report report) {
    static final ClassDesc LAMBDAS = ClassDesc.of("java.lang.invoke.LambdaMetafactory");

    void check(ClassModel user, CodeElement element) {
        switch (element) {
            case InvokeInstruction call ->
                checkMethod(
                        user,
                        call.owner().asSymbol(),
                        call.name().stringValue(),
                        call.type().stringValue(),
                        call.isInterface(),
                        call.opcode() == Opcode.INVOKESTATIC);
            case FieldInstruction access -> checkField(user, access);
            case InvokeDynamicInstruction site
            when site.bootstrapMethod().owner().equals(LAMBDAS) -> checkLambda(user, site);
            case NewObjectInstruction creation ->
                real.find(creation.className().asSymbol())
                        .filter(type -> type.flags().has(AccessFlag.ABSTRACT))
                        .ifPresent(type -> report.add(type.thisClass().asSymbol(), "is abstract"));
            default -> {}
        }
    }

    static void checkKind(ClassModel type, boolean usedAsInterface, Report report) {
        if (type.flags().has(AccessFlag.INTERFACE) != usedAsInterface) {
            report.add(type.thisClass().asSymbol(), usedAsInterface ? "is a class" : "is an interface");
        }
    }

    static boolean isClosed(ClassModel type) {
        return type.flags().has(AccessFlag.FINAL)
                || type.findAttribute(Attributes.permittedSubclasses()).isPresent();
    }

    static String signature(MethodModel method) {
        return method.methodName().stringValue() + method.methodType().stringValue();
    }

    /** The abstract methods of a type's ancestry that nothing in it gives a body. */
    static List<MethodModel> unimplemented(Classes classes, ClassDesc type) {
        List<MethodModel> methods = classes.ancestry(type).stream()
                .flatMap(ancestor -> ancestor.methods().stream())
                .toList();
        List<String> implemented = methods.stream()
                .filter(method -> !method.flags().has(AccessFlag.ABSTRACT))
                .map(References::signature)
                .toList();
        return methods.stream()
                .filter(method -> !implemented.contains(signature(method)))
                .toList();
    }

    private void checkMethod(
            ClassModel user, ClassDesc owner, String name, String descriptor, boolean onInterface, boolean isStatic) {
        if (owner.isArray() || real.find(owner).isEmpty()) {
            return;
        }
        real.find(owner).ifPresent(type -> checkKind(type, onInterface, report));
        // Constructors and the static methods of an interface are not inherited.
        boolean inherited = !name.equals(INIT_NAME) && !(isStatic && onInterface);
        Optional<AccessFlags> found = real.methods(owner, name, descriptor)
                .filter(method -> inherited || ownerOf(method).equals(owner))
                .map(MethodModel::flags)
                .findFirst();
        checkMember(user, owner, name + descriptor, found, isStatic);
    }

    private void checkField(ClassModel user, FieldInstruction access) {
        ClassDesc owner = access.owner().asSymbol();
        Optional<AccessFlags> found = real.ancestry(owner).stream()
                .flatMap(type -> type.fields().stream())
                .filter(field -> field.fieldName().equalsString(access.name().stringValue()))
                .filter(field -> field.fieldTypeSymbol().equals(access.typeSymbol()))
                .map(FieldModel::flags)
                .findFirst();
        if (real.find(owner).isPresent()) {
            boolean isStatic = access.opcode() == Opcode.GETSTATIC || access.opcode() == Opcode.PUTSTATIC;
            checkMember(
                    user,
                    owner,
                    access.name().stringValue() + ":" + access.type().stringValue(),
                    found,
                    isStatic);
        }
    }

    private void checkMember(
            ClassModel user, ClassDesc owner, String member, Optional<AccessFlags> found, boolean isStatic) {
        if (found.isEmpty()) {
            report.add(owner, member, "does not exist");
        } else if (found.get().has(AccessFlag.STATIC) != isStatic) {
            report.add(owner, member, isStatic ? "is not static" : "is static");
        } else if (!isVisible(user.thisClass().asSymbol(), owner, found.get())) {
            report.add(owner, member, "is not public");
        }
    }

    private boolean isVisible(ClassDesc user, ClassDesc owner, AccessFlags flags) {
        return flags.has(AccessFlag.PUBLIC)
                || user.packageName().equals(owner.packageName())
                || (flags.has(AccessFlag.PROTECTED)
                        && real.ancestry(user).stream()
                                .anyMatch(type -> type.thisClass().asSymbol().equals(owner)));
    }

    /** A lambda links whatever its method is called, and fails only when the real one is called. */
    private void checkLambda(ClassModel user, InvokeDynamicInstruction site) {
        ClassDesc target = site.typeSymbol().returnType();
        List<ConstantDesc> arguments = site.bootstrapArgs();
        String method = site.name().stringValue() + ((MethodTypeDesc) arguments.get(0)).descriptorString();
        real.find(target).ifPresent(type -> {
            checkKind(type, true, report);
            Set<String> wanted = new TreeSet<>();
            unimplemented(real, target).forEach(missing -> wanted.add(signature(missing)));
            if (isClosed(type) || !wanted.equals(Set.of(method))) {
                report.add(target, "cannot be a lambda for " + method + ": it needs " + wanted);
            }
        });
        DirectMethodHandleDesc body = (DirectMethodHandleDesc) arguments.get(1);
        checkMethod(
                user,
                body.owner(),
                body.methodName(),
                body.lookupDescriptor(),
                body.isOwnerInterface(),
                isStatic(body));
    }

    static boolean isStatic(DirectMethodHandleDesc method) {
        return method.kind() == DirectMethodHandleDesc.Kind.STATIC
                || method.kind() == DirectMethodHandleDesc.Kind.INTERFACE_STATIC;
    }

    static ClassDesc ownerOf(MethodModel method) {
        return method.parent().orElseThrow().thisClass().asSymbol();
    }
}
