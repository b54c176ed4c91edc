// Program: War
// Programmer: Student
#include "card.h"
#include "stack.h"

const char STARS[] = "* * * * * * * * * *";

// Turns the winnings over so they can be drawn again
void turnWinnings(Stack& winnings, Stack& hand) {
  for (int i = 0; i < winnings.size(); i++) {
    Card current;
    winnings.top(current);
    winnings.pop();
    hand.push(current);
    cout << "Now moving: ";
    current.write_card();
    cout << endl;
  }
}

bool wantsMore() {
  char letter = 'n';
  cout << "Would you like to flip a card? Enter y or n. ";
  cin >> letter;
  return letter == 'y' || letter == 'Y';
}

int main() {
  Deck gameDeck;
  Stack yourHand, yourWinnings, compHand, compWinnings, discard;
  int dealSize;
  cout << STARS << "\n  Welcome to War! :)\n" << STARS << endl;
  gameDeck.shuffle();
  cout << "How many cards would you like? ";
  cin >> dealSize;
  while (dealSize < 1 || 26 < dealSize) {
    cout << "Oops! Please choose between 1 and 26. ";
    cin >> dealSize;
  }
  for (int i = 0; i < dealSize; i++) {
    compHand.push(gameDeck.dealCard());
    yourHand.push(gameDeck.dealCard());
  }
  int yourScore = dealSize, compScore = dealSize;
  while (yourScore > 0 && compScore > 0 && wantsMore()) {
    Card yourCard, compCard;
    yourHand.top(yourCard);
    compHand.top(compCard);
    yourHand.pop();
    compHand.pop();
    cout << "You have the ";
    yourCard.write_card();
    cout << ". The computer has the ";
    compCard.write_card();
    cout << "." << endl;
    if (yourCard.get_value() > compCard.get_value()) {
      cout << "Yay, you won this round!" << endl;
      yourWinnings.push(yourCard);
      yourWinnings.push(compCard);
    } else if (compCard.get_value() > yourCard.get_value()) {
      cout << "Aww, you lost this round." << endl;
      compWinnings.push(compCard);
      compWinnings.push(yourCard);
    } else {
      cout << "You tied this round." << endl;
      discard.push(yourCard);
      discard.push(compCard);
    }
    if (compHand.empty() && !compWinnings.empty()) {
      cout << "The computer needs its win pile." << endl;
      turnWinnings(compWinnings, compHand);
    }
    if (yourHand.empty() && !yourWinnings.empty()) {
      cout << "You need your win pile." << endl;
      turnWinnings(yourWinnings, yourHand);
    }
    yourScore = yourHand.size() + yourWinnings.size();
    compScore = compHand.size() + compWinnings.size();
    cout << STARS << endl;
  }
  cout << "You ended with " << yourScore << " cards.\nThe computer ended with " << compScore << " cards.\n"
       << discard.size() << " cards were tied." << endl;
  if (yourScore > compScore) cout << "Congrats, you won!!" << endl;
  else if (yourScore < compScore) cout << "Sorry, you lost!" << endl;
  else cout << "You tied!" << endl;
}
