// A. Student - war
#include "stack.h"
#include "card.h"

void over(Stack &w, Stack &d, const char *s) {
  if (d.empty() && !w.empty()) {
    cout << "Moving " << s << " win pile to draw pile." << endl;
    Card c;
    while (w.top(c) == success) {
      cout << "Moving "; c.write_card(); cout << endl;
      w.pop(); d.push(c);
    }
  }
}

int main() {
  Deck theDeck;
  Stack p1Draw, p1Win, p2Draw, p2Win, tieCards;
  int numCards;
  cout << "Shuffling cards." << endl;
  theDeck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> numCards;
  while (numCards > 26 || numCards < 1) {
    cout << "Please enter a number from 1 to 26: ";
    cin >> numCards;
  }
  cout << "Dealing cards." << endl;
  for (int i = 1; i < numCards; i++) {
    p2Draw.push(theDeck.dealCard());
    p1Draw.push(theDeck.dealCard());
  }
  char cont = 'y';
  while (cont == 'y' && !p1Draw.empty() && !p2Draw.empty()) {
    cout << "Do you want to play a card (y/n)? ";
    cin >> cont;
    if (cont == 'y') {
      Card c1, c2;
      p1Draw.top(c1); p2Draw.top(c2);
      p1Draw.pop(); p2Draw.pop();
      cout << "Your card is a "; c1.write_card(); cout << endl;
      cout << "The computer's card is a "; c2.write_card(); cout << endl;
      if (c1.get_value() == c2.get_value()) {
        cout << "This round is a tie." << endl;
        tieCards.push(c1);
      } else if (c1.get_value() > c2.get_value()) {
        cout << "You win this round." << endl;
        p1Win.push(c1); p1Win.push(c2);
      } else {
        cout << "Computer wins this round." << endl;
        p2Win.push(c2); p2Win.push(c1);
      }
      over(p2Win, p2Draw, "computer's");
      over(p1Win, p1Draw, "your");
    }
  }
  int t1 = p1Draw.size() + p1Win.size();
  int t2 = p2Draw.size() + p2Win.size();
  cout << "You have " << t1 << " cards." << endl << "The computer has " << t2 << " cards." << endl;
  cout << "There are " << tieCards.size() << " cards in the tie pile." << endl;
  if (t1 > t2) cout << "You win!" << endl;
  else if (t2 > t1) cout << "Computer wins!" << endl;
  else cout << "Tie." << endl;
}
