public class Main {
    public static void main(String[] args) {
        String version = System.getProperty("java.version");
        System.out.println(version.startsWith("1.8") ? "old numbering" : "new numbering");
        System.out.println(version.split("\\.").length > 1 ? "has a second part" : "one part only");
        System.out.println(version.split("-")[0]);
        System.out.println(System.getProperty("java.runtime.version").startsWith(version));
        System.out.println(System.getProperty("java.vm.version").split("-")[0]);
        System.out.println(System.getProperty("java.vm.specification.version"));
        System.out.println(System.getProperty("java.class.version"));
    }
}
