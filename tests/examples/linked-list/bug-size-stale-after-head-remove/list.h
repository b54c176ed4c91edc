#include <cstddef>
template<typename T> class List{
struct node{T a;node*b;};
node*h;int s;
public:
List(){h=NULL;s=0;}
List(const List&other){h=NULL;s=0;for(node*p=other.h;p!=NULL;p=p->b)push_back(p->a);}
~List(){while(h!=NULL){node*p=h->b;delete h;h=p;}}
void push_front(const T&value){h=new node{value,h};s++;}
void push_back(const T&value){
node*q=new node{value,NULL};
s++;
if(h==NULL)h=q;
else{node*p=h;while(p->b!=NULL)p=p->b;p->b=q;}
}
bool remove(const T&value){
if(h==NULL)return false;
if(h->a==value){node*p=h;h=h->b;delete p;return true;}
for(node*p=h;p->b!=NULL;p=p->b){
if(p->b->a==value){node*q=p->b;p->b=q->b;delete q;s--;return true;}
}
return false;
}
int size()const{return s;}
T at(int index)const{node*p=h;for(int i=0;i<index;i++)p=p->b;return p->a;}
};
