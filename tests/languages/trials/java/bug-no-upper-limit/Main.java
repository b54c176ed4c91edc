import java.util.Scanner;

public class Main
{
   public static void main(String[] args)
   {
      Scanner scnr = new Scanner(System.in);
      int numScores = 0, minVal = 100, maxVal = 0;
      double sumVal = 0.0;
      String letterVal;

      while (numScores < 1)
      {
         System.out.print("How many scores? ");
         numScores = scnr.nextInt();
      }
      for (int i = 0; i < numScores; ++i)
      {
         System.out.print("Score: ");
         int userVal = scnr.nextInt();
         minVal = Math.min(minVal, userVal);
         maxVal = Math.max(maxVal, userVal);
         sumVal = sumVal + userVal;
      }
      double meanVal = sumVal / numScores;
      if (meanVal < 60) { letterVal = "F"; }
      else if (meanVal < 70) { letterVal = "D"; }
      else if (meanVal < 80) { letterVal = "C"; }
      else if (meanVal < 90) { letterVal = "B"; }
      else { letterVal = "A"; }

      System.out.println("Lowest: " + minVal);
      System.out.println("Highest: " + maxVal);
      System.out.printf("Mean: %.2f\n", meanVal);
      System.out.println("Letter: " + letterVal);
   }
}
