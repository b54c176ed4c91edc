public class Main {
    static char letter(double m) {
        if (m < 60) return 'F';
        return m >= 90 ? 'A' : (char) ('J' - (int) m / 10);
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int n, low = 100, high = 0, sum = 0;
        do {
            System.out.print("How many scores? ");
            n = console.nextInt();
        } while (n < 1 || n > 10);
        for (int i = 0; i < n; ++i) {
            System.out.print("Score: ");
            int next = console.nextInt();
            if (next < low) low = next;
            if (next > high) high = next;
            sum += next;
        }
        System.out.println("Lowest: " + low);
        System.out.println("Highest: " + high);
        System.out.format("Mean: %.2f%n", (double) sum / n);
        System.out.println("Letter: " + letter((double) sum / n));
    }
}
