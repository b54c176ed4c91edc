num_scores = int(input("How many scores? "))
while (num_scores < 1) or (num_scores > 10):
    num_scores = int(input("How many scores? "))

i = 1
scores = list()
while (i <= num_scores):
    scores.append(int(input("Score: ")))
    i += 1

mean = float(sum(scores)) / float(num_scores)
if (mean >= 90.0):
    grade = "A"
elif (mean >= 80.0):
    grade = "B"
elif (mean >= 70.0):
    grade = "C"
else:
    grade = "F"

print("Lowest: " + str(min(scores)))
print("Highest: " + str(max(scores)))
print("Mean: " + f"{mean:.2f}")
print("Letter: " + grade)
