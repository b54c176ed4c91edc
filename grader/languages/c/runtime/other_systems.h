/* Stand-ins for what only Windows or Turbo C has. A program gets a paragraph of this file only if
 * it lacks one of the names in that paragraph's first line, so that its own definitions win. */

/* getch _getch getche _getche */
#include <stdio.h>
static __inline__ int grader_key(void) { /* the Enter that follows each typed answer is no key */
    int key;
    do key = getchar(); while (key == '\n');
    return key;
}
#define getch() grader_key()
#define _getch() grader_key()
#define getche() grader_key()
#define _getche() grader_key()

/* kbhit _kbhit */
#define kbhit() 1
#define _kbhit() 1

/* clrscr */
#define clrscr() ((void)0)

/* gotoxy */
#define gotoxy(x, y) ((void)(x), (void)(y))

/* textcolor textbackground */
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)

/* Sleep _sleep */
#define Sleep(time) ((void)(time))
#define _sleep(time) ((void)(time))

/* delay */
#define delay(time) ((void)(time))

/* Beep SetConsoleTitle SetConsoleTitleA SetConsoleOutputCP SetConsoleCP _CrtSetDbgFlag _CrtDumpMemoryLeaks */
#define Beep(pitch, time) ((void)0)
#define SetConsoleTitle(title) ((void)0)
#define SetConsoleTitleA(title) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define _CrtSetDbgFlag(flags) ((void)0)
#define _CrtDumpMemoryLeaks() ((void)0)

/* HANDLE COORD GetStdHandle SetConsoleTextAttribute SetConsoleCursorPosition */
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;
enum { STD_INPUT_HANDLE, STD_OUTPUT_HANDLE };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
static __inline__ HANDLE GetStdHandle(int which) { return 0; }
static __inline__ int SetConsoleTextAttribute(HANDLE console, int colour) { return 1; }
static __inline__ int SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }

/* WORD DWORD */
typedef unsigned short WORD;
typedef unsigned DWORD;

/* BOOL */
typedef int BOOL;

/* TRUE FALSE */
#define TRUE 1
#define FALSE 0

/* __int64 */
#define __int64 long long

/* _TCHAR TCHAR */
typedef char _TCHAR, TCHAR;

/* errno_t */
typedef int errno_t;

/* gets gets_s */
#include <stdio.h>
static __inline__ char *grader_line(char *line, size_t size) {
    size_t length = 0;
    int next;
    while ((next = getchar()) != EOF && next != '\n')
        if (length + 1 < size) line[length++] = (char)next;
    if (next == EOF && !length) return 0;
    line[length] = 0;
    return line;
}
#define grader_line_of(line, size, ...) grader_line(line, size)
#define gets(line) grader_line(line, (size_t)-1)
#define gets_s(...) grader_line_of(__VA_ARGS__, (size_t)-1, 0)

/* scanf_s sscanf_s fscanf_s */
#include <stdarg.h>
#include <stdio.h>
/* Microsoft's take a size after each string or character, which is left out here. */
static __inline__ int grader_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[12] = {0};
    int count = 0;
    const char *at = format;
    va_list given;
    va_start(given, format);
    while (count < 12 && (at = __builtin_strchr(at, '%'))) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + __builtin_strspn(at + 1, "*0123456789hlLzjt");
        if (is_stored) to[count++] = va_arg(given, void *);
        if (is_stored && (*at == 's' || *at == 'c' || *at == '[')) (void)va_arg(given, unsigned);
        if (*at) at++;
    }
    va_end(given);
#define GRADER_TO to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    return file ? fscanf(file, format, GRADER_TO) : sscanf(text, format, GRADER_TO);
}
#define scanf_s(...) grader_scan(stdin, 0, __VA_ARGS__)
#define sscanf_s(text, ...) grader_scan(0, text, __VA_ARGS__)
#define fscanf_s(file, ...) grader_scan(file, 0, __VA_ARGS__)

/* printf_s fprintf_s sprintf_s fopen_s */
#include <stdio.h>
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#ifdef __cplusplus
#undef sprintf_s
template <class... T> int sprintf_s(char *to, size_t size, T... rest) { return snprintf(to, size, rest...); }
template <class... T> int sprintf_s(char *to, const char *format, T... rest) { return sprintf(to, format, rest...); }
#endif

/* strcpy_s strcat_s strncpy_s strtok_s _strdup */
#include <string.h>
static __inline__ int strcpy_s(char *to, size_t size, const char *from) { return !strcpy(to, from); }
static __inline__ int strcat_s(char *to, size_t size, const char *from) { return !strcat(to, from); }
static __inline__ int strncpy_s(char *to, size_t size, const char *from, size_t most) {
    *to = 0;
    return !strncat(to, from, most < size ? most : size - 1);
}
#ifdef __cplusplus
static inline int strcpy_s(char *to, const char *from) { return !strcpy(to, from); }
static inline int strcat_s(char *to, const char *from) { return !strcat(to, from); }
#endif
#define strtok_s strtok_r
#define _strdup __builtin_strdup

/* stricmp _stricmp strcmpi _strcmpi strnicmp _strnicmp */
#define stricmp __builtin_strcasecmp
#define _stricmp __builtin_strcasecmp
#define strcmpi __builtin_strcasecmp
#define _strcmpi __builtin_strcasecmp
#define strnicmp __builtin_strncasecmp
#define _strnicmp __builtin_strncasecmp

/* strrev _strrev */
static __inline__ char *strrev(char *text) {
    char *left = text, *right = text + __builtin_strlen(text), kept;
    for (; left < --right; left++) kept = *left, *left = *right, *right = kept;
    return text;
}
#define _strrev strrev

/* strlwr _strlwr strupr _strupr */
static __inline__ char *grader_recase(char *text, char from, char to) {
    char *at;
    for (at = text; *at; at++)
        if (*at >= from && *at < from + 26) *at = (char)(*at - from + to);
    return text;
}
#define strlwr(text) grader_recase(text, 'A', 'a')
#define _strlwr(text) grader_recase(text, 'A', 'a')
#define strupr(text) grader_recase(text, 'a', 'A')
#define _strupr(text) grader_recase(text, 'a', 'A')

/* itoa _itoa */
static __inline__ char *itoa(int number, char *text, int base) {
    int is_negative = base == 10 && number < 0;
    unsigned size = is_negative ? -(unsigned)number : (unsigned)number, rest = size;
    char *end = text;
    if (is_negative) *end++ = '-';
    do end++; while (rest /= base);
    *end = 0;
    do *--end = "0123456789abcdefghijklmnopqrstuvwxyz"[size % base]; while (size /= base);
    return text;
}
#define _itoa itoa
