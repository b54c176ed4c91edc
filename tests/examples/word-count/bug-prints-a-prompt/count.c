#include <stdio.h>
#include <ctype.h>

int main()
{
    char key;
    int x = 0, y = 0, z = 0, space = 1;
    printf("Type your text, then press Ctrl-D:\n");
    while (scanf("%c", &key) != EOF)
    {
        z++;
        if (key == '\n') { x++; }
        if (isspace((unsigned char) key)) { space = 1; }
        else if (space) { y++; space = 0; }
    }
    printf("%d %d %d\n", x, y, z);
    return 0;
}
