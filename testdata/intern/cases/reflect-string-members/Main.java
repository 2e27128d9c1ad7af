import java.lang.reflect.Field;
import java.lang.reflect.Method;

public class Main {
    static boolean isInterned(String start, String end) {
        String word = start.concat(end);
        return word.intern() != word;
    }

    public static void main(String[] args) throws Exception {
        Method intern = String.class.getMethod("intern");
        System.out.println(intern + " " + isInterned("offsetBy", "CodePoints") + " " + isInterned("indexOf", "Supplementary"));
        String made = new StringBuilder("re").append("flected").toString();
        System.out.println((intern.invoke(made) == made) + " " + (intern.invoke(new String(made)) == made));
        System.out.println((made == "reflected") + " " + intern.equals(String.class.getDeclaredMethod("intern")));
        for (Field field : String.class.getDeclaredFields()) {
            System.out.println(field + " " + field.equals(String.class.getDeclaredField(field.getName())));
        }
        try {
            String.class.getDeclaredField("length");
        } catch (NoSuchFieldException absent) {
            System.out.println(absent);
        }
    }
}
