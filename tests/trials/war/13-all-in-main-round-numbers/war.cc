/* A. Student
   hw2 - war */
#include "card.h"
#include "stack.h"

int main()
{
  Deck d;
  Stack pd, pw, cd, cw, t;
  Card p, c, temp;
  int num, round = 1;
  char go;
  bool flag = true;
  cout<<"Shuffling cards..."<<endl;
  d.shuffle();
  cout<<"How many cards in each hand (not more than 26)? ";
  cin>>num;
  while(num<=0 || num>=27)
  {
    cout<<"Please enter a number between 1 and 26: ";
    cin>>num;
  }
  cout<<"Dealing cards..."<<endl;
  for(int i=1;i<=num*2;i++)
  {
    if(i%2==1) cd.push(d.dealCard());
    else pd.push(d.dealCard());
  }
  while(flag)
  {
    cout<<"Do you want to play round "<<round<<" (y/n)? ";
    cin>>go;
    if(go!='y' && go!='Y')
      flag=false;
    else
    {
      cout<<"----- Round "<<round<<" -----"<<endl;
      pd.top(p); cd.top(c);
      pd.pop(); cd.pop();
      cout<<"Your card is a "; p.write_card(); cout<<endl;
      cout<<"The computer's card is a "; c.write_card(); cout<<endl;
      if(p.get_value()==c.get_value())
      {
        t.push(c); t.push(p);
        cout<<"Round "<<round<<" is a tie."<<endl;
      }
      if(p.get_value()>c.get_value())
      {
        pw.push(p); pw.push(c);
        cout<<"You win round "<<round<<"."<<endl;
      }
      if(p.get_value()<c.get_value())
      {
        cw.push(c); cw.push(p);
        cout<<"Computer wins round "<<round<<"."<<endl;
      }
      round++;
      if(cd.empty())
      {
        cout<<"Moving computer's win pile to draw pile."<<endl;
        while(!cw.empty())
        {
          cw.top(temp); cw.pop(); cd.push(temp);
          cout<<"Moving "; temp.write_card(); cout<<endl;
        }
      }
      if(pd.empty())
      {
        cout<<"Moving your win pile to draw pile."<<endl;
        while(!pw.empty())
        {
          pw.top(temp); pw.pop(); pd.push(temp);
          cout<<"Moving "; temp.write_card(); cout<<endl;
        }
      }
      if(pd.empty() || cd.empty()) flag=false;
    }
  }
  cout<<"The game lasted "<<round-1<<" rounds."<<endl;
  cout<<"You have "<<pd.size()+pw.size()<<" cards."<<endl;
  cout<<"The computer has "<<cd.size()+cw.size()<<" cards."<<endl;
  cout<<"There are "<<t.size()<<" cards in the tie pile."<<endl;
  if(pd.size()+pw.size()>cd.size()+cw.size()) cout<<"You win!"<<endl;
  else if(pd.size()+pw.size()<cd.size()+cw.size()) cout<<"You lose!"<<endl;
  else cout<<"Nobody wins, it is a draw."<<endl;
}
