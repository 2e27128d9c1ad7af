/** Bodies under gravity, and the Mandelbrot set. */
public class Doubles {
    static class Body {
        double x;
        double y;
        double speedX;
        double speedY;
    }

    static void advance(Body[] bodies, double time) {
        for (Body body : bodies) {
            for (Body other : bodies) {
                double dx = other.x - body.x;
                double dy = other.y - body.y;
                double square = dx * dx + dy * dy + 0.01;
                double pull = time / (square * Math.sqrt(square));
                body.speedX += dx * pull;
                body.speedY += dy * pull;
            }
            body.x += body.speedX * time;
            body.y += body.speedY * time;
        }
    }

    static int escapeTime(double real, double imaginary) {
        double x = 0;
        double y = 0;
        int turns = 0;
        for (; turns < 100 && x * x + y * y < 4; turns++) {
            double next = x * x - y * y + real;
            y = 2 * x * y + imaginary;
            x = next;
        }
        return turns;
    }

    public static void main(String[] args) {
        Body[] bodies = new Body[10];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = new Body();
            bodies[i].x = i;
            bodies[i].y = i * i % 7;
        }
        for (int step = 0; step < 25_000; step++) {
            advance(bodies, 0.001);
        }
        int turns = 0;
        for (int i = 0; i < 400 * 400; i++) {
            turns += escapeTime(i % 400 / 160.0 - 2, i / 400 / 200.0 - 1);
        }
        System.out.println(bodies[0].x);
        System.out.println(turns);
    }
}
