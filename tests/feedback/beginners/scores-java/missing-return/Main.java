import java.io.*;

public class Main {
    public static String grade(double avg) {
        if (avg >= 90) return "A";
        else if (avg >= 80) return "B";
        else if (avg >= 70) return "C";
        else if (avg >= 60) return "D";
        else if (avg < 60) return "F";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int tests = 11;
        while (tests < 1 || tests > 10) {
            System.out.print("How many scores? ");
            tests = Integer.parseInt(br.readLine());
        }
        int worst = 100, best = 0;
        double all = 0;
        for (int t = 0; t < tests; t++) {
            System.out.print("Score: ");
            int got = Integer.parseInt(br.readLine());
            worst = Integer.min(worst, got);
            best = Integer.max(best, got);
            all += got;
        }
        System.out.println("Lowest: " + worst);
        System.out.println("Highest: " + best);
        System.out.printf("Mean: %.2f%n", all / tests);
        System.out.println("Letter: " + grade(all / tests));
    }
}
