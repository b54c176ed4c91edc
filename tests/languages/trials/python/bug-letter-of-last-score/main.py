def getLetter(score):
    if score >= 90:
        l = "A"
    elif score >= 80:
        l = "B"
    elif score >= 70:
        l = "C"
    elif score >= 60:
        l = "D"
    else:
        l = "F"
    return l

howmany = int(input("How many scores? "))
while howmany > 10 or howmany < 1:
    howmany = int(input("How many scores? "))
scores = []
for i in range(howmany):
    score = int(input("Score: "))
    scores.insert(i, score)
print("Lowest:", min(scores))
print("Highest:", max(scores))
print("Mean:", "{:.2f}".format(sum(scores) / howmany))
print("Letter:", getLetter(score))
