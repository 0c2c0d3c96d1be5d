#ifndef SP_BASE_COMPILER_H
#define SP_BASE_COMPILER_H

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
#error "spacepart is exact only under IEEE arithmetic: compile it without -ffast-math, -Ofast or -ffinite-math-only."
#endif

/* Always inlined, so that a constant argument such as `traced` removes the code that it guards. */
#define SP_INLINE static inline __attribute__((always_inline, unused))
/* V8 uses optimised code only from a function's next call. So a hot loop that is inlined into a caller that runs once
 * stays slow for the whole of a first large query. Without these marks, the first pairs of a million boxes take 66 ms
 * instead of 58. Use this only where it has been measured. */
#define SP_FASTER_OUT_OF_LINE __attribute__((noinline))
/* Keeps a rare path out of its callers. */
#define SP_COLD __attribute__((cold, noinline))

#endif
