import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader r = new BufferedReader(new InputStreamReader(System.in));
        int n = 0;
        while (n < 1 || 10 < n) {
            System.out.print("Amount of results: ");
            n = Integer.parseInt(r.readLine().strip());
        }
        int[] res = new int[n];
        int total = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Result: ");
            total += res[i] = Integer.parseInt(r.readLine().strip());
        }
        java.util.Arrays.sort(res);
        double mean = 1.0 * total / n;
        char mark = 'A';
        for (int need = 90; need >= 60; need -= 10) {
            if (mean < need) mark++;
        }
        System.out.printf("Worst %d, best %d, mean %.2f, mark %c%n", res[0], res[n - 1], mean, mark);
    }
}
