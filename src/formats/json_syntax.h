// Whether a text is JSON within the limits, and if not, where and why.
#pragma once

#include "formats/source.h"

/// Reports misplaced commas, up to the first other mistake or passed limit. It allocates no values.
/// If it returns true, cJSON reads the text as it is written.
bool json_syntax_check(Source *source);
