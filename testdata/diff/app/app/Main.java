package app;

import lib.Api;

public class Main {
    public static void main(String[] args) {
        Api.send("built for " + Api.VERSION);
    }
}

class Retry {
    long deadline(long now) {
        return now + Api.TIMEOUT;
    }
}

class Unchanged {
    char mark() {
        return Api.MARK;
    }
}

class Unrelated {
    String version() {
        return "1.0";
    }
}

class Folded {
    int millis() {
        return Api.TIMEOUT * 1000;
    }
}

class Uninvolved {
    void call() {
        Api.send("no constant");
    }
}
