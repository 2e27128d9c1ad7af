/** Text that must stay text: </script><img src=x onerror="document.title='run'"> */
public class Hostile {
    public static void main(String[] args) {
        String markup = "</script><img src=x onerror=\"document.title='run'\">";
        String comment = "<!--<script>/* script */";
        String control = "\033[2J\u202e\ud800\0";
        System.out.println(markup == comment);
        System.out.println(control == new String(control));
    }
}
