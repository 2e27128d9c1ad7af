/** Shares the literal "abc" with HelloWorld. */
public class Greeter {
    static String greet(String name) {
        return name.isEmpty() ? "abc" : "Hello, " + name;
    }
}
