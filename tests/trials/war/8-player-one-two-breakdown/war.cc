#include "stack.h"
#include "card.h"
int main()
{
  Stack draw[3], win[3], tie;   // index 0 not used
  Deck deck;
  int cards;
  cout << "You are Player 1. The computer is Player 2." << endl;
  deck.shuffle();
  do {
    cout << "Cards per player (1-26): ";
    cin >> cards;
  } while (cards < 1 || cards > 26);
  for (int i = 0; i < cards; i++)
    for (int p = 2; p >= 1; p--) draw[p].push(deck.dealCard());
  bool stop = false;
  while (!stop) {
    char a = 'n';
    cout << "Enter y to draw or n to quit: ";
    cin >> a;
    if (a == 'n') stop = true;
    else if (a == 'y') {
      Card up[3];
      for (int p = 1; p <= 2; p++) {
        draw[p].top(up[p]); draw[p].pop();
        cout << "Player " << p << ": "; up[p].write_card(); cout << endl;
      }
      if (up[1].get_value() == up[2].get_value()) { tie.push(up[1]); tie.push(up[2]); cout << "Tie round" << endl; }
      else {
        int p = up[1].get_value() > up[2].get_value() ? 1 : 2;
        win[p].push(up[p]); win[p].push(up[3 - p]);
        cout << "Player " << p << " wins the round" << endl;
      }
      for (int p = 2; p >= 1; p--) {
        if (draw[p].empty())
          while (win[p].top(up[0]) == success) {
            win[p].pop(); draw[p].push(up[0]);
            cout << "Transferring "; up[0].write_card(); cout << " (Player " << p << ")" << endl;
          }
        if (draw[p].empty()) stop = true;
      }
    }
  }
  int sum[3];
  for (int p = 1; p <= 2; p++) {
    sum[p] = draw[p].size() + win[p].size();
    cout << "Player " << p << ": " << draw[p].size() << " draw + " << win[p].size() << " win = " << sum[p] << " total" << endl;
  }
  cout << "Tie pile: " << tie.size() << endl;
  if (sum[1] == sum[2]) cout << "Tie game" << endl;
  else cout << "Player " << (sum[1] > sum[2] ? 1 : 2) << " wins the game" << endl;
}
