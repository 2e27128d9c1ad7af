/** When a class is linked. Verifying each one loads a witness, which interns its constant. */
public class Main {
    static class Base { }
    static class Plain { static void inherited() { } }
    static class Child extends Parent { }
    static class Implementer implements Face { }

    static class LiteralWitness extends Base { static final String NAME = "vt-literal"; }
    static class Literal { static Base never() { return new LiteralWitness(); } }
    static class ArrayWitness extends Base { static final String NAME = "vt-array"; }
    static class Array { static Base never() { return new ArrayWitness(); } }
    static class TestWitness extends Base { static final String NAME = "vt-test"; }
    static class Test { static Base never() { return new TestWitness(); } }
    static class ReflectedWitness extends Base { static final String NAME = "vt-reflected"; }
    static class Reflected { static Base never() { return new ReflectedWitness(); } }
    static class CalledWitness extends Base { static final String NAME = "vt-called"; }
    static class Called { static Base never() { return new CalledWitness(); } static void call() { } }
    static class NamedWitness extends Base { static final String NAME = "vt-named"; }
    static class Named { static Base never() { return new NamedWitness(); } }
    static class ReferredWitness extends Base { static final String NAME = "vt-referred"; }
    static class Referred { static Base never() { return new ReferredWitness(); } static void call() { } }
    static class ParentWitness extends Base { static final String NAME = "vt-superclass"; }
    static class Parent { static Base never() { return new ParentWitness(); } }
    static class FaceWitness extends Base { static final String NAME = "vt-interface"; }
    static interface Face { static Base never() { return new FaceWitness(); } }
    static class ActionWitness extends Base { static final String NAME = "vt-lambda"; }
    static interface Action { static Base never() { return new ActionWitness(); } void act(); }
    static class InheritorWitness extends Base { static final String NAME = "vt-inheritor"; }
    static class Inheritor extends Plain { static Base never() { return new InheritorWitness(); } }

    static void report(String name) {
        String built = new StringBuilder("vt-").append(name).toString();
        System.out.println(name + (built.intern() == built ? " is not linked" : " is linked"));
    }

    public static void main(String[] args) throws ClassNotFoundException {
        Object literal = Literal.class;
        report("literal");
        Object array = new Array[1];
        report("array");
        boolean test = literal instanceof Test;
        report("test");
        Reflected.class.getSuperclass();
        report("reflected");
        Called.call();
        report("called");
        Class.forName("Main$Named");
        report("named");
        Runnable referred = Referred::call;
        report("referred");
        new Child();
        report("superclass");
        new Implementer();
        report("interface");
        Action action = () -> { };
        report("lambda");
        Inheritor.inherited();
        report("inheritor");
    }
}
