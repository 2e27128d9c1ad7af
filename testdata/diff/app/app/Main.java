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
