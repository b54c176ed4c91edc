/** Keeps running statistics for some scores. */
public class ScoreSheet {
    private int count, total, highest;
    private int lowest = 100;

    public void add(int score) {
        count++;
        total += score;
        if (score > highest) highest = score;
        if (score < lowest) lowest = score;
    }

    public double getMean() {
        return total / (double) count;
    }

    public char getLetter() {
        if (getMean() < 60) return 'F';
        if (getMean() < 70) return 'D';
        if (getMean() < 80) return 'C';
        if (getMean() < 90) return 'B';
        return 'A';
    }

    @Override
    public String toString() {
        return String.format("Low score: %d%nHigh score: %d%nMean score: %.2f%nLetter grade: %c",
                lowest, highest, getMean(), getLetter());
    }
}
