import java.util.PriorityQueue;
import java.util.Scanner;

class GradeApp {
    private static char toLetter(double average) {
        if (average >= 90.0) {
            return 'A';
        } else if (average >= 80.0) {
            return 'B';
        } else if (average >= 70.0) {
            return 'C';
        } else if (average > 60.0) {
            return 'D';
        }
        return 'F';
    }

    public static void main(String[] args) {
        Scanner user = new Scanner(System.in);
        PriorityQueue<Integer> queue = new PriorityQueue<>();
        System.out.print("How many tests? ");
        int tests = user.nextInt();
        while (tests < 1 || tests > 10) {
            System.out.print("Between 1 and 10 please: ");
            tests = user.nextInt();
        }
        for (int t = 0; t < tests; t++) {
            System.out.print("Test score: ");
            queue.add(user.nextInt());
        }
        System.out.println("Lowest test: " + queue.peek());
        int last = 0;
        double sum = 0;
        while (!queue.isEmpty()) {
            last = queue.poll();
            sum += last;
        }
        System.out.println("Highest test: " + last);
        System.out.printf("Test average: %.2f%n", sum / tests);
        System.out.println("Test grade: " + toLetter(sum / tests));
    }
}
