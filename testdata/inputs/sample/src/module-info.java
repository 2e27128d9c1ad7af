module sample.shop {
    requires transitive java.logging;
    requires static java.sql;
    exports shop to java.logging, java.sql;
    opens shop;
    uses java.lang.Runnable;
    provides java.lang.Runnable with shop.Order;
}
