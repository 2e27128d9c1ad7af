/** What the page must keep readable, and the ways in which a run ends. The argument picks one. */
public class Lessons {
    static class Pet {
        String name = "Rex";
    }

    static class Owner {
        String name = new String("Rex");
        Pet pet = new Pet();
    }

    static void strings() {
        String[] words = new String[300];
        for (int i = 0; i < words.length; i++)
            words[i] = "word" + i % 150;
        System.out.println(words[20] == words[170]);
    }

    static void variables() {
        String first = "apple";
        String b = "b", c = "c", d = "d", e = "e", f = "f", g = "g", h = "h", i = "i";
        String j = "j", k = "k", l = "l", m = "m", n = "n", o = "o", p = "p", q = "q", r = "r";
        String last = new String(first);
        System.out.println(first == last);
    }

    static void fields() {
        Owner owner = new Owner();
        System.out.println(owner.name == owner.pet.name);
    }

    static boolean same(String word, String other) {
        return word == other;
    }

    static void frames() {
        String word = "frame", other = new String(word);
        System.out.println(same(word, other));
    }

    static void collection() {
        String kept = new String("kept");
        for (int i = 0; i < 200; i++)
            kept.concat("#" + i);
        System.gc();
    }

    static void exception() {
        String digits = "twelve";
        try {
            System.out.println(Integer.parseInt(digits));
        } finally {
            System.out.println("finally");
        }
    }

    static void thread() throws InterruptedException {
        Thread worker = new Thread(Lessons::exception);
        worker.start();
        worker.join();
    }

    static int status() {
        return 7;
    }

    static void exit() {
        System.exit(status());
    }

    static void unsupported() {
        new javax.swing.JButton();
    }

    static void output() {
        for (byte part : new byte[] {(byte) 0xc3, (byte) 0xa9})
            System.out.write(part);
        System.out.print("</script><img src=x>\033[2J\r\n");
        System.err.println("error");
        System.out.print("long".repeat(100_000));
    }

    public static void main(String[] args) throws InterruptedException {
        switch (args[0]) {
            case "strings" -> strings();
            case "variables" -> variables();
            case "fields" -> fields();
            case "frames" -> frames();
            case "collection" -> collection();
            case "exception" -> exception();
            case "thread" -> thread();
            case "exit" -> exit();
            case "unsupported" -> unsupported();
            default -> output();
        }
    }
}
