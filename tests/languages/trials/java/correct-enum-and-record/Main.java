import java.util.*;

public class Main {
    enum Grade {
        A(90), B(80), C(70), D(60), F(0);

        final int floor;

        Grade(int floor) { this.floor = floor; }

        static Grade of(double mean) {
            for (Grade g : values()) if (mean >= g.floor) return g;
            return F;
        }
    }

    record Summary(int low, int high, double mean) {}

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        var scores = new ArrayList<Integer>();
        int n;
        do {
            System.out.print("Entries: ");
        } while ((n = in.nextInt()) < 1 || n > 10);
        for (int i = 0; i < n; i++) {
            System.out.print("Entry: ");
            scores.add(in.nextInt());
        }
        scores.sort(null);
        var s = new Summary(scores.get(0), scores.get(n - 1), scores.stream().mapToInt(x -> x).average().orElse(0));
        System.out.print("""
                Results
                  low:   %d
                  high:  %d
                  mean:  %.2f
                  grade: %s
                """.formatted(s.low(), s.high(), s.mean(), Grade.of(s.mean())));
    }
}
