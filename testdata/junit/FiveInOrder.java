import org.junit.jupiter.api.*;

/** Tests in a given order, on one instance. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FiveInOrder {
    int count;
    @BeforeAll void begin() { count = 10; }
    @Test void unordered() { System.out.println("unordered " + count++); }
    @Test @Order(2) void a() { System.out.println("a " + count++); }
    @Test @Order(-1) void b() { System.out.println("b " + count++); }
}
