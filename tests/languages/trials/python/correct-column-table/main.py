# results are shown as a table
MAX_SCORES = 10
CUTOFFS = [90, 80, 70, 60, 0]
LETTERS = ["A", "B", "C", "D", "F"]

qty = int(input("Quantity of scores: "))
while qty < 1 or qty > MAX_SCORES:
    qty = int(input("Out of range. Quantity of scores: "))

first = int(input("First score: "))
lo = hi = running = first
for _ in range(qty - 1):
    nxt = int(input("Another score: "))
    lo = min(lo, nxt)
    hi = max(hi, nxt)
    running += nxt

mean = running / qty
pos = 0
while mean < CUTOFFS[pos]:
    pos += 1

print()
print("Lowest  Highest  Mean    Letter")
print("------  -------  ------  ------")
print(f"{lo:<8}{hi:<9}{mean:<8.2f}{LETTERS[pos]}")
