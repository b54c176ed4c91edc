import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<Integer> nums = new ArrayList<>();
        int n;
        do {
            System.out.print("How many scores? ");
            n = sc.nextInt();
        } while (!(n > 0 && n <= 10));
        double t = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Score: ");
            nums.add(sc.nextInt());
            t += nums.get(i);
        }
        char c;
        switch ((int) (t / n) / 10) {
            case 10: case 9: c = 'A'; break;
            case 8: c = 'B'; break;
            case 7: c = 'C'; break;
            case 6: c = 'D';
            default: c = 'F';
        }
        System.out.printf("Lowest: %d%nHighest: %d%nMean: %.2f%nLetter: %c%n", Collections.min(nums), Collections.max(nums), t / n, c);
    }
}
