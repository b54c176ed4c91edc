#include <stdio.h>
int main(void){
  int arr[3];
  int biggest=0, smallest=100;
  printf("Enter 3 numbers between -100 and 100: ");
  scanf("%d %d %d",&arr[0],&arr[1],&arr[2]);
  for(int n=0;n<3;n++){
    if(arr[n]>biggest) biggest=arr[n];
    if(arr[n]<smallest) smallest=arr[n];
  }
  printf("The middle one is %d\n",arr[0]+arr[1]+arr[2]-biggest-smallest);
  return 0;
}
