//Name: A. Student
//Date: 2/13
//Description: War with a status line so I could debug it (left it in, it's useful)
#include "stack.h"
#include "card.h"

int getNumCards();
void transfer(Stack &winPile, Stack &drawPile);

int main() {
  Stack playerDraw;
  Stack playerWin;
  Stack computerDraw;
  Stack computerWin;
  Stack tiePile;
  Deck gameDeck;
  cout << "Shuffling cards." << endl;
  gameDeck.shuffle();
  int numCards = getNumCards();
  cout << "Dealing cards." << endl;
  int dealt = 0;
  while (dealt < numCards) {
    computerDraw.push(gameDeck.dealCard());
    playerDraw.push(gameDeck.dealCard());
    dealt = dealt + 1;
  }
  bool gameOn = true;
  while (gameOn == true) {
    cout << endl << "[Your draw pile: " << playerDraw.size() << ", your win pile: " << playerWin.size()
         << " | Computer draw pile: " << computerDraw.size() << ", computer win pile: " << computerWin.size()
         << " | Tie pile: " << tiePile.size() << "]" << endl;
    cout << "Do you want to continue (y/n)? " << endl;
    char response;
    cin >> response;
    if (response == 'y' || response == 'Y') {
      Card playerCard, computerCard;
      playerDraw.top(playerCard);
      computerDraw.top(computerCard);
      playerDraw.pop();
      computerDraw.pop();
      cout << "Your card is a ";
      playerCard.write_card();
      cout << endl;
      cout << "The computer's card is a ";
      computerCard.write_card();
      cout << endl;
      if (playerCard.get_value() > computerCard.get_value()) {
        cout << "You win this round. Both cards go to your win pile." << endl;
        playerWin.push(playerCard);
        playerWin.push(computerCard);
      } else if (playerCard.get_value() < computerCard.get_value()) {
        cout << "Computer wins this round. Both cards go to the computer's win pile." << endl;
        computerWin.push(computerCard);
        computerWin.push(playerCard);
      } else {
        cout << "This round is a tie. Both cards go to the tie pile." << endl;
        tiePile.push(playerCard);
        tiePile.push(computerCard);
      }
      if (computerDraw.size() == 0 && computerWin.size() != 0) {
        cout << "Moving computer's win pile to draw pile." << endl;
        transfer(computerWin, computerDraw);
      }
      if (playerDraw.size() == 0 && playerWin.size() != 0) {
        cout << "Moving your win pile to draw pile." << endl;
        transfer(playerWin, playerDraw);
      }
      if (playerDraw.size() == 0 || computerDraw.size() == 0) gameOn = false;
    } else {
      cout << "You chose to stop." << endl;
      gameOn = false;
    }
  }
  int playerTotal = playerDraw.size() + playerWin.size();
  int computerTotal = computerDraw.size() + computerWin.size();
  cout << "You have " << playerTotal << " cards." << endl;
  cout << "The computer has " << computerTotal << " cards." << endl;
  cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
  if (playerTotal > computerTotal) cout << "You win by " << playerTotal - computerTotal << " cards!" << endl;
  else if (playerTotal < computerTotal) cout << "Computer wins by " << computerTotal - playerTotal << " cards!" << endl;
  else cout << "You and the computer tied!" << endl;
  return 0;
}

//post: returns 1..26
int getNumCards() {
  int n;
  cout << "How many cards in each hand (not more than 26)? " << endl;
  cin >> n;
  if (n > 26) { cout << "That's too many cards." << endl; return getNumCards(); }
  if (n < 1) { cout << "That's not enough cards." << endl; return getNumCards(); }
  return n;
}

//post: winPile is empty
void transfer(Stack &winPile, Stack &drawPile) {
  if (winPile.empty()) return;
  Card c;
  winPile.top(c);
  winPile.pop();
  drawPile.push(c);
  cout << "Moving ";
  c.write_card();
  cout << endl;
  transfer(winPile, drawPile);
}
