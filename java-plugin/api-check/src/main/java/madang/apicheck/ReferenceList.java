package madang.apicheck;

import static java.lang.constant.ConstantDescs.INIT_NAME;

import java.io.IOException;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * {@code ReferenceList FILE SHIM DECLARED}, the last two each a class path: writes what the shim needs from outside its
 * jar and the JDK, for the bridge's {@code StartupCheck}. A line is {@code USER KIND OWNER}, and for a member {@code
 * NAME DESCRIPTOR} too.
 */
public final class ReferenceList {
    private final Classes shim;
    private final Classes declared;
    private final ClassModel user;
    private final SortedSet<String> lines;

    private ReferenceList(Classes shim, Classes declared, ClassModel user, SortedSet<String> lines) {
        this.shim = shim;
        this.declared = declared;
        this.user = user;
        this.lines = lines;
    }

    public static void main(String[] args) throws IOException {
        Classes shim = ApiCheck.read(args[1]);
        Classes declared = shim.with(ApiCheck.read(args[2]));
        SortedSet<String> lines = new TreeSet<>();
        for (ClassModel user : shim.all()) {
            new ReferenceList(shim, declared, user, lines).addAll();
        }
        Path file = Path.of(args[0]);
        Files.createDirectories(file.getParent());
        Files.writeString(file, String.join("\n", lines));
    }

    private void addAll() {
        for (ClassDesc type : Linkage.namedIn(user).toList()) {
            addType("type", type);
        }
        user.superclass().ifPresent(parent -> addType("class", parent.asSymbol()));
        for (var parent : user.interfaces()) {
            addType("interface", parent.asSymbol());
        }
        for (MethodModel method : user.methods()) {
            addOverridden(method);
            method.code().ifPresent(code -> code.forEach(this::addInstruction));
        }
    }

    /** A method that overrides nothing still links. It is just never called. */
    private void addOverridden(MethodModel method) {
        String name = method.methodName().stringValue();
        String descriptor = method.methodType().stringValue();
        if (name.startsWith("<") || method.flags().has(AccessFlag.STATIC)) {
            return;
        }
        declared.methods(user.thisClass().asSymbol(), name, descriptor)
                .map(References::ownerOf)
                .filter(this::isOutside)
                .findFirst()
                .ifPresent(owner -> add("method", owner, name, descriptor));
    }

    private void addInstruction(CodeElement element) {
        switch (element) {
            case InvokeInstruction call ->
                addCall(
                        call.owner().asSymbol(),
                        call.name().stringValue(),
                        call.type().stringValue(),
                        call.isInterface(),
                        call.opcode() == Opcode.INVOKESTATIC);
            case FieldInstruction access -> addField(access);
            case InvokeDynamicInstruction site
            when site.bootstrapMethod().owner().equals(References.LAMBDAS) -> addLambda(site);
            default -> {}
        }
    }

    private void addCall(ClassDesc owner, String name, String descriptor, boolean onInterface, boolean isStatic) {
        // What one of our classes inherits is named as its own.
        if (owner.isArray() || shim.methods(owner, name, descriptor).findAny().isPresent()) {
            return;
        }
        if (isOutside(owner) || shim.has(owner)) {
            addType(onInterface ? "interface" : "class", owner);
            String kind = isStatic ? "static-method" : "method";
            add(name.equals(INIT_NAME) ? "constructor" : kind, owner, name, descriptor);
        }
    }

    private void addField(FieldInstruction access) {
        ClassDesc owner = access.owner().asSymbol();
        String name = access.name().stringValue();
        boolean isOurs = shim.ancestry(owner).stream()
                .flatMap(type -> type.fields().stream())
                .anyMatch(field -> field.fieldName().equalsString(name));
        if (!isOurs) {
            boolean isStatic = access.opcode() == Opcode.GETSTATIC || access.opcode() == Opcode.PUTSTATIC;
            add(isStatic ? "static-field" : "field", owner, name, access.type().stringValue());
        }
    }

    private void addLambda(InvokeDynamicInstruction site) {
        MethodTypeDesc implemented = (MethodTypeDesc) site.bootstrapArgs().get(0);
        addCall(site.typeSymbol().returnType(), site.name().stringValue(), implemented.descriptorString(), true, false);
        DirectMethodHandleDesc body =
                (DirectMethodHandleDesc) site.bootstrapArgs().get(1);
        addCall(
                body.owner(),
                body.methodName(),
                body.lookupDescriptor(),
                body.isOwnerInterface(),
                References.isStatic(body));
    }

    private void addType(String kind, ClassDesc type) {
        if (isOutside(type)) {
            add(kind, type, "", "");
        }
    }

    private void add(String kind, ClassDesc owner, String name, String descriptor) {
        String userName = Report.name(user.thisClass().asSymbol());
        lines.add(String.join(" ", userName, kind, Report.name(owner), name, descriptor)
                .strip());
    }

    private boolean isOutside(ClassDesc type) {
        return shim.find(type).isEmpty();
    }
}
