import statistics
n=0
while n<1 or n>10: n=int(input("n: "))
l=[int(input("> ")) for i in range(n)]
m=statistics.mean(l)
g='F'
for c,x in zip([60,70,80,90],'DCBA'):
  if m>=c: g=x
print("low %d, high %d, mean %.2f, grade %s"%(min(l),max(l),m,g))
