def main():
    print("Quiz Averager")
    print("=============")
    quizzes = 99
    while quizzes > 10 or quizzes < 1:
        quizzes = int(input("How many quizzes did you take? "))
    results = {}
    for q in range(quizzes):
        results[q] = int(input("Quiz result: "))
    overall = sum(results.values()) / quizzes
    print(f"Weakest quiz: {min(results.values())}%")
    print(f"Strongest quiz: {max(results.values())}%")
    print(f"Overall: {overall:.2f}%")
    if overall >= 80:
        if overall >= 90:
            print("Final grade: A")
        else:
            print("Final grade: B")
    elif overall >= 60:
        if overall >= 70:
            print("Final grade: C")
        else:
            print("Final grade: D")
    else:
        print("Final grade: F")

main()
