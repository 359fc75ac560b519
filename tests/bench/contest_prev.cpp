// prev as it is written in a contest, where the one header is most of the time that a build takes.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int count = 0;
    cin >> count;

    map<int, int> last;
    for (int position = 1; position <= count; position++) {
        int value = 0;
        cin >> value;

        const auto found = last.find(value);
        cout << (found == last.end() ? -1 : found->second) << (position < count ? ' ' : '\n');
        last[value] = position;
    }
}
