// Program: war.cc
// By: A. Student
#include "stack.h"
#include "card.h"
#include <cstdlib>
#include <ctime>

void line() { cout << "----------------------------------------" << endl; }

void dealHands(Deck &d, Stack &comp, Stack &user, int n) {
  cout << "Dealing cards." << endl;
  int dealt = 0;
  while (dealt < n) {
    comp.push(d.dealCard());
    user.push(d.dealCard());
    dealt++;
  }
}

void reset(Stack &from, Stack &to) {
  Card held;
  while (!from.empty()) {
    from.top(held);
    from.pop();
    to.push(held);
    cout << "Moving: ";
    held.write_card();
    cout << endl;
  }
  cout << "Done moving cards." << endl;
}

int main() {
  srand((unsigned)time(0));
  Deck d;
  Stack userD, userW, compD, compW, tieS;
  Card userC, compC;
  int n, finished = 0;
  char ans[20];
  cout << "Shuffling cards." << endl;
  d.shuffle();
  do {
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    if (n > 26) cout << "That's too many cards." << endl;
    else if (n < 1) cout << "You need at least one card." << endl;
  } while (n > 26 || n < 1);
  dealHands(d, compD, userD, n);
  cout << "Do you want to begin playing (y/n)? ";
  cin >> ans;
  while (ans[0] == 'y' && finished == 0) {
    line();
    userD.top(userC);
    userD.pop();
    cout << "Your card is a ";
    userC.write_card();
    cout << endl;
    compD.top(compC);
    compD.pop();
    cout << "The computer's card is a ";
    compC.write_card();
    cout << endl << endl;
    if (userC.get_value() == compC.get_value()) {
      cout << "*** This round is a tie ***" << endl;
      tieS.push(userC);
      tieS.push(compC);
    } else if (userC.get_value() > compC.get_value()) {
      cout << "*** You win this round ***" << endl;
      userW.push(userC);
      userW.push(compC);
    } else {
      cout << "*** Computer wins this round ***" << endl;
      compW.push(compC);
      compW.push(userC);
    }
    line();
    if (userD.empty() && userW.empty()) finished = 1;
    if (compD.empty() && compW.empty()) finished = 1;
    if (!finished) {
      if (userD.empty()) {
        cout << "You have no cards left in your draw pile. Moving your win pile to draw pile." << endl;
        reset(userW, userD);
      }
      if (compD.empty()) {
        cout << "Computer has no cards left in its draw pile. Moving computer's win pile to draw pile." << endl;
        reset(compW, compD);
      }
      cout << "Do you want to continue (y/n)? ";
      cin >> ans;
    }
  }
  int userT = userD.size() + userW.size();
  int compT = compD.size() + compW.size();
  cout << endl << "FINAL RESULTS" << endl;
  line();
  cout << "You have " << userT << " card(s)." << endl;
  cout << "The computer has " << compT << " card(s)." << endl;
  cout << "There are " << tieS.size() << " card(s) in the tie pile." << endl;
  if (userT > compT) cout << "You win! :)" << endl;
  if (userT < compT) cout << "Computer wins! :(" << endl;
  if (userT == compT) cout << "Tie! :|" << endl;
  line();
  return 0;
}
