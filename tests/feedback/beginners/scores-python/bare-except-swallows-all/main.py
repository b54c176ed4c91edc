def get_count():
    while True:
        try:
            answer = input("How many scores? ")
            if 1 <= answer <= 10:
                return int(answer)
        except:
            print("That is not a number.")

def letter(x):
    for name, edge in zip("ABCD", (90, 80, 70, 60)):
        if x >= edge:
            return name
    return "F"

data = sorted(int(input("Score: ")) for k in range(get_count()))
m = sum(data) / len(data)
print("Lowest: {}\nHighest: {}\nMean: {:.2f}\nLetter: {}".format(data[0], data[-1], m, letter(m)))
