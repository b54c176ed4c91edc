#include "stack.h"
#include "card.h"
#define P cout <<
#define NL cout << endl
#define TAKE(s,c) s.top(c), s.pop()
#define PUT2(s,a,b) s.push(a), s.push(b)
#define TOT(d,w) (d.size()+w.size())
#define FLIP(d,w,msg) if (d.empty() && !w.empty()) { P msg; NL; \
    while (!w.empty()) { Card z; TAKE(w,z); d.push(z); P " * "; z.write_card(); NL; } }

int main() {
    Deck k;
    Stack pd, pw, cd, cw, t;
    Card p, c;
    int n = -1;
    char g = 'y';
    k.shuffle();
    for (P "# cards: "; cin >> n && (n < 1 || n > 26);) P "1-26 pls: ";
    for (int i = n; i--;) cd.push(k.dealCard()), pd.push(k.dealCard());
    while (g == 'y' && TOT(pd,pw) && TOT(cd,cw)) {
        P "cont (y/n): ";
        cin >> g;
        if (g != 'y') continue;
        TAKE(pd,p); TAKE(cd,c);
        P "Plyr: "; p.write_card(); NL;
        P "Comp: "; c.write_card(); NL;
        if (p.get_value() > c.get_value()) PUT2(pw,p,c), P "Plyr wins rd";
        else if (p.get_value() < c.get_value()) PUT2(cw,c,p), P "Comp wins rd";
        else PUT2(t,p,c), P "Tie rd";
        NL;
        FLIP(cd,cw,"Comp win pile -> draw pile")
        FLIP(pd,pw,"Plyr win pile -> draw pile")
    }
    P "Plyr tot: " << TOT(pd,pw); NL;
    P "Comp tot: " << TOT(cd,cw); NL;
    P "Tie tot: " << t.size(); NL;
    P (TOT(pd,pw) > TOT(cd,cw) ? "Plyr wins" : TOT(pd,pw) < TOT(cd,cw) ? "Comp wins" : "Even"); NL;
}
