/* Put at the top of each copy of a student's file that debugging/hooks.py makes. check_hooks.c has
 * the functions. It must build as C89 and as C++98. */

#ifndef GRADER_HOOKS
#define GRADER_HOOKS

#ifdef __cplusplus
extern "C" {
#endif
extern int grader_counts_laps;
int grader_lap(int loop, void *frame);
int grader_junk(int unset, int is_bool);
void grader_fill(int byte, const volatile void *first, unsigned long size, unsigned long count,
                 unsigned long stride);
void grader_fill_member(int byte, const volatile void *member, unsigned long size);
void grader_fill_next_block(int byte);
#ifdef __cplusplus
}
#endif

#define register /* such a variable has no address, by which to fill it */

/* Always false. */
#define GRADER_LAP(loop) (grader_counts_laps && grader_lap(loop, __builtin_frame_address(0)))

/* Fills one part of each element of a variable. All three are the same for a single number. */
#define GRADER_FILL(byte, whole, element, part)                                                  \
    grader_fill(byte, GRADER_ADDRESS(part), GRADER_PLAIN_SIZE(part),                             \
                sizeof(whole) / sizeof(element), sizeof(element))

#ifndef __cplusplus
#define GRADER_ADDRESS(part) (&(part))
#define GRADER_PLAIN_SIZE(part) sizeof(part)
#else
#define GRADER_ADDRESS(part) __builtin_addressof(part)
#define GRADER_PLAIN_SIZE(part) (__is_trivial(__typeof__(part)) ? sizeof(part) : 0)

extern "C++" {
/* Stands just before a member, takes no room, and so fills it before any constructor sets it. */
template <int unset> struct grader_member {
    grader_member(int byte, const volatile void *member, unsigned long size) {
        grader_fill_member(byte, member, size);
    }
};

/* What a function gives back when it ends without a return. */
struct grader_result {
    int byte;
    explicit grader_result(int junk) : byte(junk) {}
    template <class T> operator T() const {
        T value = T();
        if (byte && !__is_trivial(T)) __builtin_trap();
        GRADER_FILL(byte, value, value, value);
        return value;
    }
};
}
#endif

#endif
