#include <string>

const char *levels[] = {
    "RR.GG.\n"
    ".B..BR\n"
    "G.RR..\n",

    "B....B\n"
    ".GGGG.\n"
    "..RR..\n"
};
