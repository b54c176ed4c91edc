/* Library functions whose results would otherwise depend on the machine or on the moment.
 * runtime.c includes this file. */

/* Chance: SplitMix64, so that a case plays alike on every C library */

static uint64_t chance;
static time_t started, elapsed;

static int next_number(void) {
    uint64_t mixed = chance += 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu;
    return (mixed ^ mixed >> 31) >> 33;
}

static void reseed(unsigned seed, const void *caller) {
    static int told;
    if (!told++) {
        grader_event("srand");
        if (elapsed) grader_event("seeded after reading the clock");
        if (grader_case->honours_srand) grader_observe("srand", caller);
    }
    if (grader_case->honours_srand) chance = seed;
}

STAND_IN(int, rand, (void)) { return next_number(); }
STAND_IN(long, random, (void)) { return next_number(); }
STAND_IN(void, srand, (unsigned seed)) { reseed(seed, __builtin_return_address(0)); }
STAND_IN(void, srandom, (unsigned seed)) { reseed(seed, __builtin_return_address(0)); }

/* The clock: a second passes at each reading, so a loop that waits on it soon ends */

STAND_IN(time_t, time, (time_t * out)) {
    time_t now = started + ++elapsed;
    return out ? *out = now : now;
}
STAND_IN(clock_t, clock, (void)) { return ++elapsed * CLOCKS_PER_SEC + started % 1000003; }
STAND_IN(int, clock_gettime, (int which, struct timespec *out)) {
    elapsed++;
    *out = (struct timespec){started + elapsed, (started + elapsed) * 7919 % 1000000};
    return 0;
}
STAND_IN(int, gettimeofday, (struct timeval * out, void *zone)) {
    elapsed++;
    *out = (struct timeval){started + elapsed, (started + elapsed) * 7919 % 1000};
    return 0;
}

/* Pauses take no time, and system("clear") or system("pause") does nothing */

STAND_IN(unsigned, sleep, (unsigned seconds)) { return 0; }
STAND_IN(int, usleep, (unsigned microseconds)) { return 0; }
STAND_IN(int, nanosleep, (const void *wanted, void *left)) { return 0; }
STAND_IN(int, clock_nanosleep, (int which, int flags, const void *wanted, void *left)) { return 0; }
STAND_IN(int, system, (const char *command)) { return 0; }

/* Prompts show before a read, even in a program that unties its streams and never flushes them */

#define NEXT(name) ((__typeof__(&grader_##name))dlsym(RTLD_NEXT, #name))

static _Bool keep_in_step(_Bool wanted, _Bool (*library)(_Bool)) {
    if (grader_case->is_piped && library) return library(wanted); /* nobody waits for a prompt */
    if (!wanted) grader_event("!unsynced");
    return 1;
}

STAND_IN(_Bool, _ZNSt8ios_base15sync_with_stdioEb, (_Bool wanted)) {
    return keep_in_step(wanted, NEXT(_ZNSt8ios_base15sync_with_stdioEb));
}

#ifdef __linux__

/* A file directly in /tmp is made in the working folder, which is each case's own */

static const char *local(const char *path) {
    return path && strncmp(path, "/tmp/", 5) == 0 && !strchr(path + 5, '/') ? path + 5 : path;
}

static FILE *checked(FILE *file, const char *path) {
    char line[300];
    if (file || errno != EACCES) return file;
    snprintf(line, sizeof line, "!refused %s", path);
    grader_event(line);
    errno = EACCES;
    return NULL;
}

STAND_IN(FILE *, fopen, (const char *path, const char *mode)) {
    return checked(NEXT(fopen)(local(path), mode), path);
}
STAND_IN(FILE *, fopen64, (const char *path, const char *mode)) {
    return checked(NEXT(fopen64)(local(path), mode), path);
}
STAND_IN(FILE *, freopen, (const char *path, const char *mode, FILE *stream)) {
    return checked(NEXT(freopen)(local(path), mode, stream), path);
}
STAND_IN(int, open, (const char *path, int flags, unsigned mode)) {
    return openat(AT_FDCWD, local(path), flags, mode);
}
STAND_IN(int, mkstemp, (char *pattern)) { return mkostemp((char *)local(pattern), 0); }
STAND_IN(int, unlink, (const char *path)) { return unlinkat(AT_FDCWD, local(path), 0); }
STAND_IN(int, remove, (const char *path)) { return NEXT(remove)(local(path)); }
STAND_IN(int, rename, (const char *from, const char *to)) {
    return renameat(AT_FDCWD, local(from), AT_FDCWD, local(to));
}

STAND_IN(FILE *, tmpfile, (void)) {
    char name[] = "tmpXXXXXX";
    int descriptor = mkostemp(name, 0);
    if (descriptor < 0) return NULL;
    unlinkat(AT_FDCWD, name, 0);
    return fdopen(descriptor, "w+b");
}

/* Every named locale is the same UTF-8 one, whichever of them this machine has */

static const char *pinned(const char *locale) {
    int is_plain = !locale || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    return is_plain || strchr(locale, '=') ? locale : "C.UTF-8";
}

STAND_IN(char *, setlocale, (int category, const char *locale)) {
    return NEXT(setlocale)(category, pinned(locale));
}
STAND_IN(void *, __newlocale, (int categories, const char *locale, void *base)) {
    return NEXT(__newlocale)(categories, pinned(locale), base);
}

/* The user is the one that the environment names */

STAND_IN(char *, getlogin, (void)) { return getenv("USER"); }
STAND_IN(struct passwd *, getpwuid, (uid_t user)) {
    static struct passwd entry;
    entry.pw_name = entry.pw_gecos = getenv("USER");
    entry.pw_dir = getenv("HOME");
    entry.pw_shell = getenv("SHELL");
    entry.pw_uid = user;
    return &entry;
}

#endif
