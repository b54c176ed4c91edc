// war.cc | Student | Live from the card table
#include "stack.h"
#include <array>
#include <string>

enum Side { HOME, AWAY };
const std::array<std::string, 2> TEAM{{"Player", "Computer"}};

int main() {
  std::array<Stack, 2> draw, win;
  std::array<int, 2> roundsWon{{0, 0}};
  Stack bench;
  Deck deck;
  deck.shuffle();

  cout << "Good evening folks, and welcome to Friday Night War: Player vs. Computer!\nRoster size tonight? ";
  int roster = 0;
  while (cin >> roster && (roster < 1 || roster > 26))
    cout << "Flag on the play! League rules say 1-26. Roster size? ";
  for (int i = 0; i < roster; ++i)
    for (Side s : {AWAY, HOME}) draw[s].push(deck.dealCard());

  bool whistle = false;
  while (!whistle) {
    cout << "Run a play (y/n)? ";
    char call;
    if (!(cin >> call) || call != 'y') {
      whistle = true;
    } else {
      std::array<Card, 2> up;
      for (Side s : {HOME, AWAY}) {
        draw[s].top(up[s]);
        draw[s].pop();
        cout << TEAM[s] << " sends out the ";
        up[s].write_card();
        cout << "!\n";
      }
      if (up[HOME].get_value() == up[AWAY].get_value()) {
        cout << "It's a deadlock! Both cards hit the bench.\n";
        for (auto& c : up) bench.push(c);
      } else {
        int w = up[HOME].get_value() > up[AWAY].get_value() ? HOME : AWAY;
        win[w].push(up[w]);
        win[w].push(up[1 - w]);
        ++roundsWon[w];
        cout << TEAM[w] << " blows right past " << TEAM[1 - w] << " for the point!\n";
      }
      cout << "Rounds won so far: Player " << roundsWon[HOME] << " - Computer " << roundsWon[AWAY] << "\n";
      for (Side s : {AWAY, HOME}) {
        if (!draw[s].empty()) continue;
        if (win[s].empty()) {
          cout << TEAM[s] << " has nothing left in the tank!\n";
          whistle = true;
        }
        for (Card c; win[s].top(c) == success; win[s].pop()) {
          draw[s].push(c);
          cout << "  Substitution for " << TEAM[s] << ": ";
          c.write_card();
          cout << "\n";
        }
      }
    }
  }
  int h = draw[HOME].size() + win[HOME].size(), a = draw[AWAY].size() + win[AWAY].size();
  cout << "There's the final whistle! Cards held: Player " << h << " - Computer " << a << " (" << bench.size() << " benched)\n";
  if (h == a) cout << "It ends all square!\n";
  else cout << TEAM[h > a ? HOME : AWAY] << " takes home the trophy!\n";
}
