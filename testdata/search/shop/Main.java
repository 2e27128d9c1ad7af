package shop;

import javax.naming.Context;
import javax.naming.NamingException;

public class Main {
    interface Finder {
        Object find(String name) throws NamingException;
    }

    Object mailer(Directory directory) throws NamingException {
        directory.lookup(7);
        return directory.lookup("mail/shop");
    }

    Finder finder(Context context) {
        return context::lookup;
    }
}
