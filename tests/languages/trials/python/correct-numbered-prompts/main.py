# Lab 4 - test scores
while True:
    amount = int(input("Number of tests (1-10): "))
    if 1 <= amount <= 10:
        break
    print("Sorry,", amount, "is not between 1 and 10.")

tests = []
for k in range(1, amount + 1):
    t = int(input(f"Enter test {k} of {amount}: "))
    tests.append(t)

avg = sum(tests) / len(tests)
grade = "F"
if avg >= 60: grade = "D"
if avg >= 70: grade = "C"
if avg >= 80: grade = "B"
if avg >= 90: grade = "A"

print()
print("Min =", min(tests))
print("Max =", max(tests))
print("Average = %.2f" % avg)
print("Grade =", grade)
