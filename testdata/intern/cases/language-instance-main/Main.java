String greeting = "hello";

void main() {
    IO.println(greeting == "hel" + "lo");
    IO.println(getClass().getName());
}
