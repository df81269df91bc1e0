#include <stdint.h>
#define NUM_LEVELS 2
#define ROWS 3
#define COLS 6

#if 0
int old[2][3] = {{1, 1, 1}, {2, 2, 2}};
#endif

const uint8_t levels[NUM_LEVELS][ROWS][COLS] = {
    {
        {1,1,0,2,2,0},
        {0,3,0,0,3,1},
        {2,0,1,1,0,0}
    },
    {
        {3,0,0,0,0,3},
        {0,2,2,2,2,0},
        {0,0,1,1,0,0}
    }
};
