/* A. Student, CSCI 132
   Plays War until someone is out or the user quits. */
#include "stack.h"
#include "card.h"

Stack myDraw, myWin, hisDraw, hisWin, tiePile;

bool wantsMore() {
   char reply;
   cout << "Do you want to continue (y/n)? ";
   cin >> reply;
   if (reply = 'y')
      return true;
   else
      return false;
}

void moveAll(Stack &s1, Stack &s2, const char name[]) {
   Card c;
   if (s1.empty()) return;
   cout << "Moving " << name << " win pile to draw pile." << endl;
   while (!s1.empty()) {
      s1.top(c);
      s2.push(c);
      s1.pop();
      cout << "Moving ";
      c.write_card();
      cout << endl;
   }
}

void oneRound() {
   Card mine, his;
   myDraw.top(mine); myDraw.pop();
   hisDraw.top(his); hisDraw.pop();
   cout << endl << "Your card is a "; mine.write_card();
   cout << endl << "The computer's card is a "; his.write_card();
   cout << endl;
   if (mine.get_value() > his.get_value()) {
      cout << "You win this round." << endl;
      myWin.push(mine); myWin.push(his);
   } else if (mine.get_value() < his.get_value()) {
      cout << "Computer wins this round" << endl;
      hisWin.push(his); hisWin.push(mine);
   } else {
      cout << "This round is a tie." << endl;
      tiePile.push(his); tiePile.push(mine);
   }
   if (hisDraw.empty()) moveAll(hisWin, hisDraw, "computer's");
   if (myDraw.empty()) moveAll(myWin, myDraw, "your");
}

int main() {
   Deck d;
   int num;
   char start;
   cout << "Shuffling cards." << endl;
   d.shuffle();
   cout << "How many cards in each hand (not more than 26)? ";
   while (cin >> num && (num < 1 || num > 26))
      cout << "Please enter a number greater than zero and less than 27: ";
   cout << "Dealing cards." << endl;
   for (int i = 0; i < num; i++) {
      hisDraw.push(d.dealCard());
      myDraw.push(d.dealCard());
   }
   cout << "Do you want to begin playing (y/n)? ";
   cin >> start;
   if (start == 'y') {
      do {
         oneRound();
      } while (!myDraw.empty() && !hisDraw.empty() && wantsMore());
   }
   int me = myDraw.size() + myWin.size();
   int him = hisDraw.size() + hisWin.size();
   cout << "You have " << me << " cards." << endl;
   cout << "The computer has " << him << " cards." << endl;
   cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
   if (me == him) cout << "Tie!" << endl;
   else if (me > him) cout << "You win!" << endl;
   else cout << "Computer wins!" << endl;
}
