import java.util.*;

class ScoreCalculator
{
    public static void main(String args[])
    {
        Scanner sc=new Scanner(System.in);
        int n=0,i,min=Integer.MAX_VALUE,max=Integer.MIN_VALUE;
        double s=0.0;
        while(!(n>=1&&n<=10))
        {
            System.out.print("Enter no. of scores : ");
            n=sc.nextInt();
        }
        for(i=1;i<=n;i++)
        {
            System.out.print("Enter score : ");
            int x=sc.nextInt();
            s=s+x;
            if(x<min) min=x;
            if(x>max) max=x;
        }
        s=s/n;
        System.out.println("Lowest = "+min);
        System.out.println("Highest = "+max);
        System.out.printf("Mean = %.2f\n",s);
        System.out.println("Letter = "+(s>=90?"A":s>=80?"B":s>=70?"C":s>=60?"D":"F"));
    }
}
