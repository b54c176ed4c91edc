// Assignment 2, A. Student
// Plays war and explains each round.
#include "stack.h"
#include "card.h"

void explain(Card high, Card low) {
  high.write_value();
  cout << " beats ";
  low.write_value();
  cout << ", so ";
}

void turnPile(Stack &winPile, Stack &drawPile) {
  int howMany = winPile.size();
  for (int i = 1; i <= howMany; i++) {
    Card moving;
    winPile.top(moving);
    winPile.pop();
    drawPile.push(moving);
    cout << i << ". ";
    moving.write_card();
    cout << endl;
  }
}

int main() {
  Deck myDeck;
  Stack userDraw, userWins, compDraw, compWins, tieCards;
  myDeck.shuffle();
  int handSize;
  cout << "Let's play War! How big should the hands be? ";
  cin >> handSize;
  while (handSize > 26 or handSize < 1) {
    cout << "Hands have to be at least 1 card and at most 26. How big? ";
    cin >> handSize;
  }
  for (int i = 0; i < handSize; i++) {
    Card first = myDeck.dealCard();
    Card second = myDeck.dealCard();
    compDraw.push(first);
    userDraw.push(second);
  }
  bool stop = false;
  do {
    char choice;
    cout << endl << "Enter y to draw or n to stop: ";
    cin >> choice;
    if (choice == 'n' or choice == 'N') {
      stop = true;
    } else {
      Card userCard, compCard;
      userDraw.top(userCard);
      compDraw.top(compCard);
      userDraw.pop();
      compDraw.pop();
      cout << "You put down the ";
      userCard.write_card();
      cout << " and the computer puts down the ";
      compCard.write_card();
      cout << "." << endl;
      if (userCard.get_value() > compCard.get_value()) {
        explain(userCard, compCard);
        cout << "you get both cards." << endl;
        userWins.push(userCard);
        userWins.push(compCard);
      } else if (userCard.get_value() < compCard.get_value()) {
        explain(compCard, userCard);
        cout << "the computer gets both cards." << endl;
        compWins.push(compCard);
        compWins.push(userCard);
      } else {
        cout << "Same value, so both cards go in the tie pile." << endl;
        tieCards.push(userCard);
        tieCards.push(compCard);
      }
      if (userDraw.empty() and not userWins.empty()) {
        cout << "You pick up your win pile:" << endl;
        turnPile(userWins, userDraw);
      }
      if (compDraw.empty() and not compWins.empty()) {
        cout << "The computer picks up its win pile:" << endl;
        turnPile(compWins, compDraw);
      }
      stop = userDraw.empty() or compDraw.empty();
    }
  } while (not stop);
  int u = userDraw.size() + userWins.size();
  int c = compDraw.size() + compWins.size();
  cout << endl << "You finished with " << u << " cards, the computer finished with " << c
       << " cards, and " << tieCards.size() << " cards were tied." << endl;
  if (u > c) cout << "You have more cards, so you win!" << endl;
  else if (c > u) cout << "The computer has more cards, so it wins." << endl;
  else cout << "You both have the same amount, so it's a tie." << endl;
  return 0;
}
