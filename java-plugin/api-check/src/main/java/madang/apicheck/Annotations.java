package madang.apicheck;

import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Optional;

/** Checks that the host will see the annotations that it looks for. One that it cannot see fails in silence. */
record Annotations(Classes declarations, Classes api, Report report) {
    void check(AttributedElement annotated) {
        annotated.findAttribute(Attributes.runtimeInvisibleAnnotations()).stream()
                .flatMap(attribute -> attribute.annotations().stream())
                .filter(this::isTheHosts)
                .forEach(annotation -> report.add(annotation.classSymbol(), "is not retained at run time"));
        annotated.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
                .flatMap(attribute -> attribute.annotations().stream())
                .filter(this::isTheHosts)
                .forEach(this::checkElements);
    }

    private boolean isTheHosts(Annotation annotation) {
        return declarations.has(annotation.classSymbol());
    }

    private void checkElements(Annotation annotation) {
        ClassDesc type = annotation.classSymbol();
        if (!api.has(type)) {
            report.add(type, "does not exist");
            return;
        }
        for (AnnotationElement element : annotation.elements()) {
            String name = element.name().stringValue();
            if (!elementType(api, type, name).equals(elementType(declarations, type, name))) {
                report.add(type, name + "()", "does not exist");
            }
            if (element.value() instanceof AnnotationValue.OfEnum constant && !exists(constant)) {
                report.add(constant.classSymbol(), constant.constantName().stringValue(), "does not exist");
            }
        }
    }

    private static Optional<MethodTypeDesc> elementType(Classes classes, ClassDesc type, String name) {
        return classes.find(type).stream()
                .flatMap(found -> found.methods().stream())
                .filter(method -> method.methodName().equalsString(name))
                .map(MethodModel::methodTypeSymbol)
                .findFirst();
    }

    private boolean exists(AnnotationValue.OfEnum constant) {
        return api.find(constant.classSymbol()).stream()
                .flatMap(type -> type.fields().stream())
                .anyMatch(field ->
                        field.fieldName().equalsString(constant.constantName().stringValue()));
    }
}
