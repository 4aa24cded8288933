// The audio device, with the mixer on it in the format that sound.h states.
#pragma once

#include "base/report.h"

/// Returns false, with a warning and nothing to close, if there is no device.
bool device_open(Report *report);
void device_close(void);
