#include <stdio.h>
#include <string.h>

int main(void)
{
	char buf[1024];
	int ln = 0, wd = 0, ch = 0;
	while (fgets(buf, sizeof(buf), stdin)) {
		ch += strlen(buf);
		if (strchr(buf, '\n'))
			ln++;
		char *tok = strtok(buf, " \n\t");
		while (tok != NULL) {
			wd++;
			tok = strtok(NULL, " \n\t");
		}
	}
	printf("%d %d %d\n", ln, wd, ch);
	return 0;
}
