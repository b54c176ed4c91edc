def main():
    howMany = -1
    while howMany <= 0 or howMany > 10:
        howMany = int(input("How many scores? "))
    myScores = []
    for x in range(0, howMany):
        myScores += [int(input("Score: "))]
    average = sum(myScores) / howMany
    print("Lowest: " + min(myScores))
    print("Highest:", max(myScores))
    print("Mean: {:.2f}".format(average))
    result = "F"
    for cut, name in [(60, "D"), (70, "C"), (80, "B"), (90, "A")]:
        if average >= cut:
            result = name
    print("Letter: " + result)

main()
