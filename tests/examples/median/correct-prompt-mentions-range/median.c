#include <stdio.h>
int main() {
  int v[3], lo = 100, hi = -100, sum = 0;
  printf("Type 3 whole numbers from -100 to 100: ");
  for (int i = 0; i < 3; i++) {
    scanf("%d", &v[i]);
    sum += v[i];
    if (v[i] < lo) lo = v[i];
    if (v[i] > hi) hi = v[i];
  }
  printf("Median: %d\n", sum - lo - hi);
}
