def how_many():
    print("How many scores are there?")
    answer = int(input())
    if answer < 1:
        print("Too few!")
        return how_many()
    if answer > 10:
        print("Too many!")
        return how_many()
    return answer

def grade(a):
    if a >= 90: return 'A'
    if a >= 80: return 'B'
    if a >= 70: return 'C'
    if a >= 60: return 'D'
    return 'F'

nums = []
for i in range(how_many()):
    print("What is the score?")
    nums.append(int(input()))
a = sum(nums) / len(nums)
print("The lowest is", min(nums))
print("The highest is", max(nums))
print("The mean is", "%0.2f" % a)
print("The letter is", grade(a))
