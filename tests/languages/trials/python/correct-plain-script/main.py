n = int(input("How many scores? "))
while n < 1 or n > 10:
    n = int(input("How many scores? "))

scores = []
for i in range(n):
    scores.append(int(input("Score: ")))

mean = sum(scores) / n
print("Lowest:", min(scores))
print("Highest:", max(scores))
print(f"Mean: {mean:.2f}")
if mean >= 90:
    print("Letter: A")
elif mean >= 80:
    print("Letter: B")
elif mean >= 70:
    print("Letter: C")
elif mean >= 60:
    print("Letter: D")
else:
    print("Letter: F")
