package db;

import javax.naming.Context;
import javax.naming.NamingException;

public class Pool {
    static final String DRIVER = "org.postgresql.Driver";

    @Deprecated(since = "2.1")
    public String connect(String host, String name) {
        return "jdbc:postgresql://" + host + "/" + name;
    }

    public Object source(Context context) throws NamingException {
        return context.lookup("jdbc/shop");
    }
}
