import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.*;

/** Tests in the order of their names, and a failure while setting up. */
@RunWith(JUnit4.class)
@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class FourByName {
    static int count;
    @Before public void setUp() { Assert.assertNotEquals(2, ++count); }
    @After public void tearDown() { System.out.println("after " + count); }
    @Test public void z() { System.out.println("z"); }
    @Test public void middle() { System.out.println("middle"); }
    @Test public void aLongName() { System.out.println("aLongName"); }
}
