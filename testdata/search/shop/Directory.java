package shop;

import javax.naming.InitialContext;
import javax.naming.NamingException;

public class Directory extends InitialContext {
    public Directory() throws NamingException {
    }

    /** An overload that Context does not have. */
    public Object lookup(int number) {
        return null;
    }
}
