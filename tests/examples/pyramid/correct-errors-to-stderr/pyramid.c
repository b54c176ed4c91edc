#include <stdio.h>

static int read_int(int *out)
{
    int ok = scanf("%d", out), ch;
    if (ok == EOF) return -1;
    while ((ch = getchar()) != '\n' && ch != EOF)
        if (ch != ' ' && ch != '\t') ok = 0;
    return ok;
}

int main(void)
{
    int rows = 0;
    while (1) {
        printf("Rows: ");
        int status = read_int(&rows);
        if (status < 0) return 2;
        if (status && 1 <= rows && rows <= 8) break;
        fprintf(stderr, "error: invalid height\n");
    }
    for (int cell = 0; cell < rows * rows; cell++) {
        putchar(cell / rows + cell % rows < rows - 1 ? ' ' : '#');
        if (cell % rows == rows - 1) putchar('\n');
    }
    return 0;
}
