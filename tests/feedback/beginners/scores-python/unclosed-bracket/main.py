LETTERS = ["F"] * 6 + ["D", "C", "B", "A", "A"]

amount = int(input("How many scores? "))
while not (amount >= 1 and amount <= 10):
    amount = int(input("How many scores? "))
results = []
for r in range(amount):
    results.append(int(input("Score: "))
mean = sum(results) / amount
print(f"Lowest: {min(results)}")
print(f"Highest: {max(results)}")
print(f"Mean: {mean:.2f}")
print(f"Letter: {LETTERS[int(mean / 10)]}")
