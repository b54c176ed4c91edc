count = 0
while count < 1 or count > 10:
    count = int(input("How many scores? "))
marks = []
for m in range(count):
    marks.append(int(input("Score: ")))

total = 0
i = 0
while i < len(marks):
    total = total + marks[i]
i += 1

avg = total / count
print("Lowest: " + str(min(marks)))
print("Highest: " + str(max(marks)))
print("Mean: %.2f" % avg)
if avg >= 90: print("Letter: A")
elif avg >= 80: print("Letter: B")
elif avg >= 70: print("Letter: C")
elif avg >= 60: print("Letter: D")
else: print("Letter: F")
