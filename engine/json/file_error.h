#pragma once

// Programs written for release 1 find FileError here.
#include "engine/text/file_error.h"
