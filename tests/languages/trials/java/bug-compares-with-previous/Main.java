import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner inp = new Scanner(System.in);
        int[] arr = null;
        while (arr == null) {
            System.out.print("How many scores? ");
            int k = inp.nextInt();
            if (k >= 1 && k <= 10) arr = new int[k];
        }
        for (int i = 0; i < arr.length; i++) {
            System.out.print("Score: ");
            arr[i] = inp.nextInt();
        }
        int min = arr[0], max = arr[0];
        double sum = arr[0];
        for (int i = 1; i < arr.length; i++) {
            if (arr[i] < min) min = arr[i];
            if (arr[i] > arr[i - 1]) max = arr[i];
            sum += arr[i];
        }
        double mean = sum / arr.length;
        char[] byTens = {'F', 'F', 'F', 'F', 'F', 'F', 'D', 'C', 'B', 'A', 'A'};
        System.out.println("Lowest: " + min);
        System.out.println("Highest: " + max);
        System.out.println(String.format("Mean: %.2f", mean));
        System.out.println("Letter: " + byTens[(int) mean / 10]);
    }
}
