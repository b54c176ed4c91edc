// 战争纸牌游戏
#include "stack.h"
void fan(Stack &w, Stack &d) {
    for (int k = w.size(); k > 0; --k) { Card c; w.top(c); w.pop(); d.push(c); cout << "移动 "; c.write_card(); cout << endl; }
}
int main() {
    Stack d1, w1, d2, w2, ping;
    Deck pai; int n; char c;
    cout << "正在洗牌。" << endl; pai.shuffle();
    cout << "每人发几张牌（最多26张）？"; cin >> n;
    while (n <= 0 || n >= 27) { cout << "输入无效，请重新输入："; cin >> n; }
    for (int i = 0; i < n; ++i) { d2.push(pai.dealCard()); d1.push(pai.dealCard()); }
    bool flag = true;
    while (flag) {
        cout << "是否继续 (y/n)？"; cin >> c;
        if (c != 'y') { flag = false; continue; }
        Card a, b;
        d1.top(a); d2.top(b); d1.pop(); d2.pop();
        cout << "你的牌："; a.write_card(); cout << endl << "电脑的牌："; b.write_card(); cout << endl;
        if (a.get_value() > b.get_value()) { w1.push(a); w1.push(b); cout << "这一轮你赢了。" << endl; }
        else if (a.get_value() < b.get_value()) { w2.push(b); w2.push(a); cout << "这一轮电脑赢了。" << endl; }
        else { ping.push(a); ping.push(b); cout << "这一轮平局。" << endl; }
        if (d2.empty() && !w2.empty()) { cout << "翻转电脑的赢牌堆。" << endl; fan(w2, d2); }
        if (d1.empty() && !w1.empty()) { cout << "翻转你的赢牌堆。" << endl; fan(w1, d1); }
        if (d1.empty() || d2.empty()) flag = false;
    }
    int x = d1.size() + w1.size(), y = d2.size() + w2.size();
    cout << "你有 " << x << " 张牌。\n电脑有 " << y << " 张牌。\n平局牌堆有 " << ping.size() << " 张牌。\n";
    cout << (x > y ? "你赢了！" : x < y ? "电脑赢了！" : "平局！") << endl;
}
