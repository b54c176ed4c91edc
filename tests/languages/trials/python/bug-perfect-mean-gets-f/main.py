table = {9: "A", 8: "B", 7: "C", 6: "D"}

while True:
    amt = int(input("# of scores: "))
    if amt < 1 or amt > 10:
        print("try again")
        continue
    break

arr = []
for j in range(amt):
    arr.append(int(input("score: ")))
avg = sum(arr) / amt
print("--- results ---")
print("min:", min(arr))
print("max:", max(arr))
print(f"avg: {avg:.2f}")
print("grade:", table.get(avg // 10, "F"))
