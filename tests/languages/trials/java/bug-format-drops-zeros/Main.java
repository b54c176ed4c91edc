import java.text.DecimalFormat;
import java.util.Scanner;
import java.util.Vector;

public class Main {
    public static void main(String[] args) {
        DecimalFormat df = new DecimalFormat("#.##");
        Scanner read = new Scanner(System.in);
        Vector<Integer> v = new Vector<>();
        int limit = 0;
        while (limit < 1 | limit > 10) {
            System.out.print("How many scores? ");
            limit = read.nextInt();
        }
        double mean = 0;
        while (v.size() != limit) {
            System.out.print("Score: ");
            v.add(read.nextInt());
            mean += v.lastElement();
        }
        mean = mean / limit;
        java.util.Collections.sort(v);
        String out = "Lowest: " + v.firstElement() + "\nHighest: " + v.lastElement();
        out += "\nMean: " + df.format(mean) + "\nLetter: ";
        if (mean >= 90) out += "A";
        else if (mean >= 80) out += "B";
        else if (mean >= 70) out += "C";
        else if (mean >= 60) out += "D";
        else out += "F";
        System.out.println(out);
    }
}
