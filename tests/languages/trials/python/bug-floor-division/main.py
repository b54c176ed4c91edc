count = int(input("How many scores? "))
while count <= 0 or count > 10:
    count = int(input("How many scores? "))
allScores = []
for s in range(0, count):
    score = int(input("Score: "))
    allScores.append(score)
mean = sum(allScores) // count
if mean >= 90:
    letter = 'A'
elif mean >= 80:
    letter = 'B'
elif mean >= 70:
    letter = 'C'
elif mean >= 60:
    letter = 'D'
else:
    letter = 'F'
print("Lowest: {}".format(min(allScores)))
print("Highest: {}".format(max(allScores)))
print("Mean: {:.2f}".format(mean))
print("Letter: {}".format(letter))
