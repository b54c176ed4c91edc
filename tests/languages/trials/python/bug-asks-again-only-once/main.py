# get the count
c = int(input("How many scores? "))
if c < 1 or c > 10:
    c = int(input("How many scores? "))

# get the scores
lst = []
while len(lst) != c:
    lst.append(int(input("Score: ")))

# do the math
lst.sort()
mean = sum(lst) / c
let = "A"
if mean < 90:
    let = "B"
if mean < 80:
    let = "C"
if mean < 70:
    let = "D"
if mean < 60:
    let = "F"

# print it
print("Lowest:", lst[0])
print("Highest:", lst[c - 1])
print("Mean:", format(mean, ".2f"))
print("Letter:", let)
