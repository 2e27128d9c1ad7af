String greeting = "hello";

void main() {
    IO.println(greeting == "hel" + "lo");
    IO.println(getClass().getName());
    String name = new StringBuilder("emaNdetcelfer").reverse().toString();
    IO.println(name.intern() == name);
}

private void reflectedName() {}
